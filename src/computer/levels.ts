/** How well the computer plays the board game. */
export type Level = 'beginner' | 'casual' | 'strong' | 'expert';

export const LEVELS: readonly Level[] = ['beginner', 'casual', 'strong', 'expert'];
