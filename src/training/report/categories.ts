// The two ways in which a report divides lost points.

/** The opening lasts until a quarter of the tiles are down. The pre-endgame has at most a rackful in the bag. */
export type GameStage = 'opening' | 'middle' | 'preEndgame' | 'endgame';
/** What a turn's loss is put down to. */
export type LossKind = 'wordKnowledge' | 'placement' | 'leave' | 'exchange' | 'endgame';

export const STAGES: readonly GameStage[] = ['opening', 'middle', 'preEndgame', 'endgame'];
export const LOSS_KINDS: readonly LossKind[] = ['wordKnowledge', 'placement', 'leave', 'exchange', 'endgame'];
