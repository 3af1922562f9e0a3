// The rows of the table that explains a verdict.

import type { Group } from "lastmove";

import type { Study } from "../engine/mines-jobs";
import { counted } from "../ui/words";

export interface Part {
  /** Tells it from the other parts of its board. */
  id: string;
  name: string;
  /** Why it is worth what it is. */
  reason: string;
  /** None for the isolated numbers. */
  openings: number[];
  exact: number | null;
  formula: number;
}

const MOST_LETTERS = 8;

function nameOf(openings: number[], letters: string[]): string {
  if (openings.length > MOST_LETTERS) return counted(openings.length, "opening");
  const names = openings.map((opening) => letters[opening]).join(", ");
  return `${openings.length === 1 ? "Opening" : "Openings"} ${names}`;
}

function joinedPart(group: Group, letters: string[]): Part {
  return {
    id: `group ${String(group.openings[0])}`,
    name: nameOf(group.openings, letters),
    reason: `one game, joined by ${counted(group.shared, "shared cell")}`,
    openings: group.openings,
    exact: group.grundy,
    formula: group.formula,
  };
}

/** Equal values cancel in pairs. */
function repeated(value: number, count: number): number {
  return count % 2 === 1 ? value : 0;
}

function worth(value: number, count: number): string {
  return count === 1 ? `worth ${value}` : `worth ${value} each, and pairs cancel`;
}

function loneParts(lone: Group[], letters: string[]): Part[] {
  return [1, 2].flatMap((value) => {
    const openings = lone.filter(({ grundy }) => grundy === value).flatMap((one) => one.openings);
    if (openings.length === 0) return [];
    const total = repeated(value, openings.length);
    const border = value === 1 ? "an even border" : "an odd border";
    const reason = `alone with ${border}: ${worth(value, openings.length)}`;
    const name = nameOf(openings, letters);
    return [{ id: `lone ${value}`, name, reason, openings, exact: total, formula: total }];
  });
}

export function differs(part: Part): boolean {
  return part.exact !== null && part.exact !== part.formula;
}

/** The largest comes first. */
export function undecidedGroups({ explanation }: Study): Group[] {
  return explanation.groups.filter(({ grundy }) => grundy === null).reverse();
}

/** The groups that are undecided come first, then those that the formula gets wrong. */
export function partsOf(study: Study): { joined: Part[]; simple: Part[] } {
  const { explanation, cells } = study;
  const { groups, isolated } = explanation;
  const decided = groups.filter(({ grundy, shared }) => grundy !== null && shared > 0);
  const joined = [...undecidedGroups(study), ...decided].map((group) =>
    joinedPart(group, cells.letters),
  );
  const interest = (part: Part): number => (part.exact === null ? 2 : Number(differs(part)));
  joined.sort((a, b) => interest(b) - interest(a));

  const lone = groups.filter((group) => group.shared === 0);
  const simple = loneParts(lone, cells.letters);
  if (isolated > 0) {
    const total = repeated(1, isolated);
    const name = counted(isolated, "isolated number");
    const reason = worth(1, isolated);
    simple.push({ id: "isolated", name, reason, openings: [], exact: total, formula: total });
  }
  return { joined, simple };
}
