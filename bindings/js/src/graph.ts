// The deletion game: a move deletes an edge, a loop, or a vertex with all that touches it.

import { flatten, type Source, toBytes } from "./arrays.js";
import { object, optionsOrIndex, type Pair, shown, whole } from "./checks.js";
import { call } from "./module.js";
import { budgetOf, type SearchOptions } from "./options.js";
import type { Winner } from "./piles.js";

/** Vertices are numbered from 0. An edge with equal ends is a loop. */
export interface Graph {
  vertices: number;
  edges: readonly Readonly<Pair>[];
  /** The name of each vertex. Moves then name their vertices. */
  names?: readonly string[];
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

export interface GraphOptions extends SearchOptions {
  /** Also list every winning move. */
  moves?: boolean;
}

/**
 * The value and the winner of a graph.
 *
 * @example graph({ vertices: 3, edges: [[0, 1], [1, 2], [0, 2]] }).winner; // "second"
 */
export function graph(position: Graph, options: GraphOptions = {}): GraphAnswer {
  const { vertices, edges, names } = object("the graph", position);
  options = optionsOrIndex(options, arguments);
  const count = whole("vertices", vertices);
  const ends = flatten("edges", edges);
  if (names && names.length !== count) {
    throw new RangeError(`there are ${names.length} names for ${count} vertices`);
  }
  const budget = budgetOf(options);
  const { moves = false, onProgress } = options;
  const text = call((wasm) => wasm.graph_analyze(count, ends, moves, budget), onProgress);
  const answer = JSON.parse(text) as GraphAnswer;
  if (names && answer.moves) {
    const named = (vertex: number | string): string => names[vertex as number] as string;
    answer.moves = answer.moves.map((move) => move.map(named));
  }
  return answer;
}

const IS_NAUTY = new Map<unknown, boolean>([
  ["nauty", true],
  ["edges", false],
]);

/**
 * The graphs of a text: graph6 or sparse6, a graph a line, or one edge list.
 *
 * @example readGraphs("ann bob\nbob bob")[0].names; // ["ann", "bob"]
 * @throws {InputError}
 */
export function readGraphs(source: Source, options: { format?: "nauty" | "edges" } = {}): Graph[] {
  options = optionsOrIndex(options, arguments);
  const bytes = toBytes(source);
  const isNauty = IS_NAUTY.get(options.format);
  if (options.format !== undefined && isNauty === undefined) {
    throw new RangeError(`format is ${shown(options.format)}, not "nauty" or "edges"`);
  }
  const text = call((wasm) => wasm.read_graphs(bytes, isNauty));
  const graphs = JSON.parse(text) as [number, Pair[], string[]][];
  return graphs.map(([vertices, edges, names]) => {
    return names.length > 0 ? { vertices, edges, names } : { vertices, edges };
  });
}
