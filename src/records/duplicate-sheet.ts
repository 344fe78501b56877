// A game of duplicate on paper: its sheet of draws and tops, and its standings.
export { formatSheet } from './sheet/format-sheet';
export { parseSheet, parseSheetSetup, SHEET_FILE, type ParseSheetOptions, type SheetSetup } from './sheet/parse-sheet';
export { formatStandings, type StandingsOptions } from './sheet/standings';
