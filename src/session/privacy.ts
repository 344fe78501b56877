// Whose tiles may be shown, where several people share a screen.

/** Which racks are face up: the mover's, the mover's once they ask, or all. */
export type RackPrivacy = (typeof PRIVACIES)[number];
export const PRIVACIES = ['mover', 'covered', 'open'] as const;

export interface Seating {
  readonly privacy: RackPrivacy;
  /** Each seat's level, or null for a person. */
  readonly computers: readonly (string | null)[];
  readonly turn: number;
  readonly isOver: boolean;
}

export interface Sight {
  /** The person whose tiles are in front of the screen, if any. */
  readonly viewer: number | null;
  /** The person who must ask before their tiles are shown, if any. */
  readonly waitingFor: number | null;
  /** Whether nothing is secret, so that every rack and exchange may be shown. */
  readonly seesAll: boolean;
  sees(seat: number): boolean;
}

export function peopleAt({ computers }: Pick<Seating, 'computers'>): number[] {
  return [...computers.keys()].filter((seat) => computers[seat] === null);
}

/** Someone who plays only computers keeps their tiles while they wait. */
function personAtScreen(seating: Seating): number | null {
  const people = peopleAt(seating);
  if (seating.isOver) return null;
  return people.includes(seating.turn) ? seating.turn : people.length === 1 ? people[0] : null;
}

/** `hasAsked` is whether the person at the screen has uncovered their tiles. */
export function sightOf(seating: Seating, hasAsked: boolean): Sight {
  const person = personAtScreen(seating);
  const isCovered = seating.privacy === 'covered' && !hasAsked;
  const viewer = isCovered ? null : person;
  const seesAll = seating.isOver || seating.privacy === 'open';
  return { viewer, waitingFor: isCovered ? person : null, seesAll, sees: (seat) => seesAll || seat === viewer };
}

/** Whose tiles a record may show. It can be passed round, so where people share a screen it has nobody's. */
export function shownInRecord(seating: Seating): number[] {
  const people = peopleAt(seating);
  return sightOf(seating, false).seesAll ? [...seating.computers.keys()] : people.length === 1 ? people : [];
}
