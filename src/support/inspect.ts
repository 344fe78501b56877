// Node's console cannot see private fields, so each class says what it should show.

/** Names the method that `console.log` and the REPL call. */
export const inspect = Symbol.for('nodejs.util.inspect.custom');

/** An object that the console shows as `Name { …fields }`, with its own colours and depth. */
export function shownAs(name: string, fields: object): object {
  function Shown(): void {}
  Object.defineProperty(Shown, 'name', { value: name });
  return Object.assign(Object.create(Shown.prototype as object) as object, fields);
}
