// The deletion game: a move deletes an edge, a loop, or a vertex with all that touches it.

import { flatten, type Source, toBytes } from "./arrays.js";
import { flag, object, type Pair, text, whole } from "./checks.js";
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
  const json = call((wasm) => wasm.graph_analyze(count, ends, to, budget), options.onProgress);
  const answer = JSON.parse(json) as GraphAnswer;
  if ((names || first > 0) && answer.moves) {
    const named = (vertex: number | string): number | string =>
      names ? (names[vertex as number] as string) : first + (vertex as number);
    answer.moves = answer.moves.map((move) => move.map(named));
  }
  return answer;
}

export interface ReadGraphsOptions {
  /** A name that `lastmove graph --format` takes. By default the content decides. */
  format?: string;
  /** Take repeated edges, in either direction, as one edge. */
  simple?: boolean;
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
  const format = options.format === undefined ? undefined : text("format", options.format);
  const simple = flag("simple", options.simple ?? false);
  const json = call((wasm) => wasm.read_graphs(bytes, format, simple));
  const records = JSON.parse(json) as [number, Pair[], string[], number][];
  return records.map(([vertices, edges, names, firstNumber]) => {
    if (names.length > 0) return { vertices, edges, names };
    return firstNumber > 0 ? { vertices, edges, firstNumber } : { vertices, edges };
  });
}
