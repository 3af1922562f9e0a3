/// <reference lib="es2020" preserve="true" />

export type { Source } from "./arrays.js";
export { Board, deal, dealMany, levels } from "./board.js";
export type { Pair } from "./checks.js";
export type { DealOptions, Level } from "./deal.js";
export { InputError, type InputErrorKind, type Setting, UndecidedError } from "./errors.js";
export { formats, read, type ReadOptions, write } from "./formats.js";
export {
  graph,
  type Graph,
  type GraphAnswer,
  type GraphOptions,
  readGraphs,
  type ReadGraphsOptions,
} from "./graph.js";
export type { OnProgress } from "./host.js";
export type { Matrix, MatrixOptions } from "./matrix.js";
export { MinesGame, openingLetter, type PictureOptions } from "./mines-game.js";
export type {
  Choice,
  MovesOptions,
  OpponentOptions,
  Outlook,
  SearchOptions,
  SieveOptions,
} from "./options.js";
export type { Pile, PileLike, StonesAnswer, StonesMove, Winner } from "./piles.js";
export type {
  Analysis,
  AnalysisOptions,
  Cell,
  Explanation,
  Group,
  Role,
  Stats,
} from "./reports.js";
export { type StonesChoice, StonesGame } from "./stones-game.js";
export { losingPairs, partner, type PartnerAnswer, stones, type StonesOptions } from "./stones.js";
