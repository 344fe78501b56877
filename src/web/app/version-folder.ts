const script = (document.currentScript as HTMLScriptElement).src;

/** The address of a file of the same version as this script. */
export function inVersionFolder(name: string): string {
  return new URL(name, script).href;
}
