// The public API. Whatever is exported here is kept for good, and docs/api-report.api.md records it.

// The core
export { highestScoreFrom, score } from './tiles/score';
export { tileValue } from './tiles/tile-value';
export { Player, type PlayerOptions } from './tiles/player';
export { TileBag, type TileBagOptions } from './tiles/tile-bag';
export { Dictionary } from './words/dictionary';
export type { DictionaryOptions } from './words/dictionary-option';
export type { ParseWordListOptions, SkippedEntry } from './words/word-list';
export type { WordsFromOptions, FoundWord, Hooks, WordQuery } from './words/look-up';
export type { Alphagram, AlphagramQuery, RankRange } from './words/alphagrams';
export type { Count } from './words/counts';
export type { EncodingOptions } from './support/text-file';
export { Edition, type EditionChoice, type EditionOptions, type Premium } from './editions/edition';
export type { EditionSpec } from './editions/spec';
export { Board } from './board/board';
export type { BoardOptions, LegalPlay, PlayOptions } from './board/board-state';
export type { Grid } from './board/cells';
export type { DroppedTile } from './board/dropped';
export type { Direction, Move, Placement, Play } from './board/move';
export type { MoveInput, PlayInput } from './board/move-input';
export type { SvgOptions } from './board/svg';
export type { Coordinates, CoordinatesOptions } from './board/coordinates';
export { formatMove, parseMove, type ParseMoveOptions } from './board/notation';
export type { ScoredWord } from './board/scoring';
export type { Tiles } from './support/arguments';
export { ScrabbleError, type ErrorCode, type Refusal } from './support/errors';
export { load, type LoadOptions } from './editions/packs';
export type { PackName } from './platform/packs';

// The board game
export { Game, type GamePlayer, type LegalMove } from './game/play/game';
export type { GameView } from './game/play/view';
export type { Json } from './game/meta';
export type { ChallengeResult } from './game/rules/consequences';
export type { ChallengeRule, Rules, RulesName } from './game/rules/rules';
export type { SavedGame } from './game/play/saved-game';
export type { GameOptions } from './game/play/setup';
export type { GameResult, RecordAction, Turn, TurnAction, TurnBase, TurnEvent } from './game/events';
export {
  Scorekeeper,
  type ChallengeOptions,
  type EntryOptions,
  type LegalEntry,
  type ScorekeeperOptions,
} from './game/scorekeeper/scorekeeper';
export { Duplicate, type DuplicateOptions, type DuplicateResult } from './game/duplicate/duplicate';
export type { DuplicateRules, DuplicateVariant } from './game/duplicate/rules';
export type { SavedDuplicate, SavedRound } from './game/duplicate/saved-duplicate';
export type { SheetRound } from './game/duplicate/sheet';
export type {
  DuplicatePhase,
  DuplicateRound,
  DuplicateSlip,
  DuplicateStanding,
  DuplicateView,
} from './game/duplicate/view';
export type { SavedCorrection, SavedEntry, SavedScores } from './game/scorekeeper/saved-scores';

// The move finder
export { bestPlay, findPlays, type FindPlaysOptions } from './solver/find-plays';

// The computer opponent
export { chooseMove, chooseMoveAsync, type ChooseMoveOptions } from './computer/choose-move';
export { shouldChallenge } from './computer/challenges';
export type { Level } from './computer/levels';

// Analysis
export type { Analysis, AnalyzedMove } from './analysis/analysis';
export { analyze, type AnalyzeOptions, type EffortOptions } from './analysis/analyze';
export {
  deepReview,
  type DeepReview,
  type DeepReviewOptions,
  type DeepTurn,
  type PlayerSummary,
} from './analysis/review/deep-review';
export { rankMoves, type RankedMove, type RankMovesOptions } from './analysis/rank-moves';
export { review, type Review, type ReviewedTurn } from './analysis/review/review';
export type { LikelyReply, Outlook, TurnOutlook } from './analysis/simulation/outlook';
export type { Subject, SubjectOptions, WhatIfOptions } from './analysis/subject';

// A report on many games
export type { GameStage, LossKind } from './training/report/categories';
export { report } from './training/report/report';
export type { Outcome, Played, ReportOptions } from './training/report/seats';
export type { DuplicateReport, GameSummary, Loss, PlayerReport, Report, WordInGame } from './training/report/totals';

// Puzzles
export { checkPuzzle, type PuzzleResult } from './training/puzzles/check-puzzle';
export { findPuzzles, type FindPuzzlesOptions } from './training/puzzles/find-puzzles';
export { makePuzzle, type MakePuzzleOptions } from './training/puzzles/make-puzzle';
export type { Puzzle, PuzzleKind } from './training/puzzles/puzzle';

// Game records
export { formatCGP, parseCGP, type Position } from './board/cgp';
export { formatGCG, type FormatGCGOptions } from './records/format-gcg';
export {
  formatSheet,
  formatStandings,
  parseSheet,
  parseSheetSetup,
  type ParseSheetOptions,
  type SheetSetup,
  type StandingsOptions,
} from './records/duplicate-sheet';
export { withNote } from './records/notes';
export { parseGCG, type ParseGCGOptions } from './records/parse-gcg';
export type { EventOrigin, GameEvent, GameRecord, Pragma, RecordPlayer, RecordWarning } from './records/game-record';

// Word chain and meanings
export { WordChain, type ChainPlayer, type LegalWord } from './chain/word-chain';
export { chooseWord, type ChainLevel, type ChooseWordOptions } from './chain/choose-word';
export type { RangeChoice } from './chain/lexicon';
export type { ChainResult, ChainWord } from './chain/progress';
export type { Range } from './chain/range';
export type { SavedChain } from './chain/saved-chain';
export type { ChainScoring, WordChainOptions } from './chain/settings';
export { define, type DefineOptions } from './meanings/define';
export type { Definition } from './meanings/definitions';

// Word study
export { WordStudy, type AddedCards, type CardResult, type WordStudyOptions } from './training/cards/word-study';
export type { SavedCard } from './training/cards/card';
export type { SavedStudy } from './training/cards/saved-study';
