// Games and chains wrap plain data. These keys name the members by which the library's other parts reach it, and
// callers cannot import them.

/** A static method that gives an instance's data, and refuses anything that is no instance. */
export const unwrap = Symbol('unwrap');
/** An option that hands a constructor its data ready-made. */
export const wrap = Symbol('wrap');
/** A method that gives a copy as it will be so many milliseconds later, with its clock standing. */
export const copyAfter = Symbol('copyAfter');
/** A method that gives the game's log. */
export const log = Symbol('log');
