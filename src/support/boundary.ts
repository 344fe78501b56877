// Games and chains wrap plain immutable data, which is all that inner code takes. A public function unwraps its
// arguments once, and wraps its result. These keys name the static methods that do so, and callers cannot import them.

/** Gives an instance's data, and refuses anything that is no instance. */
export const unwrap = Symbol('unwrap');
export const wrap = Symbol('wrap');
