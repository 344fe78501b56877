/** The same for every way of writing one player's name. */
export const nameKey = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
