/** The address of a file of the same version as this script. */
export const inVersionFolder = (name: string): string => new URL(name, import.meta.url).href;
