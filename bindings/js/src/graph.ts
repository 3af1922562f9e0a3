// The deletion game: a move deletes an edge, a loop, or a vertex with all that touches it.

import { flatten, type Source, toBytes } from "./arrays.js";
import { checkCallback, flag, object, type Pair, shown, whole } from "./checks.js";
import { withAdvice } from "./errors.js";
import { call } from "./module.js";
import { budgetOf, type MovesOptions, type SearchOptions, targetOf } from "./options.js";
import type { Winner } from "./piles.js";

/** Vertices are numbered from 0. An edge with equal ends is a loop. */
export interface Graph {
  vertices: number;
  edges: readonly Readonly<Pair>[];
  /** The name of each vertex. Moves then name their vertices. */
  names?: readonly string[];
  /** Without names, what moves call vertex 0. It is 1 for a file that numbers from 1. */
  firstNumber?: number;
}

/** The fields of `lastmove graph --json`. What could not be decided is `null`. */
export interface GraphAnswer {
  vertices: number;
  edges: number;
  grundy: number | null;
  winner: Winner | null;
  /** With `moves`: `[v]` for each vertex that wins, and `[a, b]` for each edge or loop. */
  moves?: (number | string)[][] | null;
  /** When something is undecided: the size of the reduced component in the way. */
  component?: { vertices: number; edges: number };
}

export interface GraphOptions extends MovesOptions, SearchOptions {}

/**
 * The value and the winner of a graph.
 *
 * @example graph({ vertices: 3, edges: [[0, 1], [1, 2], [0, 2]] }).winner; // "second"
 */
export function graph(position: Graph, options: GraphOptions = {}): GraphAnswer {
  const { vertices, edges, names, firstNumber = 0 } = object("the graph", position);
  object("options", options);
  const count = whole("vertices", vertices);
  const first = whole("firstNumber", firstNumber);
  const ends = flatten("edges", edges);
  if (names && names.length !== count) {
    throw new RangeError(`there are ${names.length} names for ${count} vertices`);
  }
  const budget = budgetOf(options);
  const to = targetOf(options);
  const text = call((wasm) => wasm.graph_analyze(count, ends, to, budget), options.onProgress);
  const answer = JSON.parse(text) as GraphAnswer;
  if ((names || first > 0) && answer.moves) {
    const named = (vertex: number | string): number | string =>
      names ? (names[vertex as number] as string) : first + (vertex as number);
    answer.moves = answer.moves.map((move) => move.map(named));
  }
  return answer;
}

const FORMATS = ["nauty", "edges", "counted", "csv", "dimacs", "mtx", "matrix", "lists"] as const;

/** A way to write graphs down, as in `lastmove graph --format`. */
export type GraphFormat = (typeof FORMATS)[number];

/** A sign that a text may mean another graph than was read, such as a first line of counts. */
export interface GraphWarning {
  /** The index of its graph among those that `readGraphs` returns. */
  graph: number;
  /** The place and the cause. */
  message: string;
  /** The message, without the advice about an option. */
  reason: string;
  /** The option that would settle the doubt, if one would. */
  setting: "format" | "simple" | null;
}

export interface ReadGraphsOptions {
  /** By default the content decides. */
  format?: GraphFormat;
  /** Take repeated edges, in either direction, as one edge. */
  simple?: boolean;
  /** Gets each doubt, in place of `console.warn`. To refuse the input, throw. */
  onWarning?: (warning: GraphWarning) => void;
}

type GraphRecord = [number, Pair[], string[], number, [string, GraphWarning["setting"]][]];

function logWarning({ graph, message }: GraphWarning): void {
  console.warn(`lastmove: the graph at index ${graph}: ${message}`);
}

/**
 * Every graph of a text or a file, in any format of `lastmove graph`.
 *
 * @example readGraphs("ann bob\nbob bob")[0].names; // ["ann", "bob"]
 * @throws {InputError}
 */
export function readGraphs(source: Source, options: ReadGraphsOptions = {}): Graph[] {
  object("options", options);
  const bytes = toBytes(source);
  const { format, simple = false, onWarning = logWarning } = options;
  if (format !== undefined && !FORMATS.includes(format)) {
    throw new RangeError(`format is ${shown(format)}, not one of ${FORMATS.join(", ")}`);
  }
  const isSimple = flag("simple", simple);
  checkCallback("onWarning", onWarning);
  const text = call((wasm) => wasm.read_graphs(bytes, format, isSimple));
  const records = JSON.parse(text) as GraphRecord[];
  return records.map(([vertices, edges, names, firstNumber, doubts], graph) => {
    for (const [reason, setting] of doubts) {
      onWarning({ graph, message: withAdvice(reason, setting), reason, setting });
    }
    if (names.length > 0) return { vertices, edges, names };
    return firstNumber > 0 ? { vertices, edges, firstNumber } : { vertices, edges };
  });
}
