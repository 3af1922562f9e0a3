// How one cell is drawn. Each meaning has a shape of its own, so colour is only a help.

import type { Role } from "lastmove";

import type { Seat } from "../play/match";
import { font, type Pen } from "../ui/canvas";
import type { Palette } from "../ui/palette";

/** The faces of a cell that is still in play. */
const RAISED = ["tile", "blankTile", "preview"] as const;

export interface Tile {
  /** In a game a safe cell is raised or `gone`. In an analysis it shows its role. */
  face: (typeof RAISED)[number] | "gone" | Role;
  text?: string;
  /** The player whose recent move revealed it. */
  revealedBy?: Seat;
  /** The player who clicked it in one of the last two moves. */
  clickedBy?: Seat;
  wins?: boolean;
  isDimmed?: boolean;
}

export function isSameTile(tile: Tile, other: Tile | undefined): boolean {
  return (
    tile.face === other?.face &&
    tile.text === other.text &&
    tile.revealedBy === other.revealedBy &&
    tile.clickedBy === other.clickedBy &&
    tile.wins === other.wins &&
    tile.isDimmed === other.isDimmed
  );
}

/** Below this size a cell is a plain square. */
const SMALLEST_DETAILED = 10;

// The shapes are drawn in a square from -0.5 to 0.5.

function circle(pen: Pen, radius: number): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
}

function diamond(pen: Pen, radius: number): void {
  pen.beginPath();
  pen.moveTo(0, -radius);
  pen.lineTo(radius, 0);
  pen.lineTo(0, radius);
  pen.lineTo(-radius, 0);
  pen.closePath();
}

function square(pen: Pen, half: number, lift = 0): void {
  pen.beginPath();
  pen.roundRect(-half, -half, 2 * half, 2 * half - lift, 0.13);
}

function fill(pen: Pen, colour: string | undefined): void {
  pen.fillStyle = colour ?? "";
  pen.fill();
}

function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function mine(pen: Pen, colour: string): void {
  circle(pen, 0.17);
  fill(pen, colour);
  pen.beginPath();
  for (let spike = 0; spike < 8; spike++) {
    pen.moveTo(0, 0);
    pen.lineTo(0.26 * Math.cos((spike * Math.PI) / 4), 0.26 * Math.sin((spike * Math.PI) / 4));
  }
  pen.lineCap = "round";
  stroke(pen, colour, 0.06);
}

function background(tile: Tile, palette: Palette): string | undefined {
  return tile.revealedBy === undefined ? palette[tile.face] : palette.seatTints[tile.revealedBy];
}

function paintShapes(pen: Pen, tile: Tile, palette: Palette): void {
  const isRaised = RAISED.some((face) => face === tile.face);
  square(pen, 0.465);
  fill(pen, isRaised ? palette.tileEdge : background(tile, palette));
  if (isRaised) {
    square(pen, 0.465, 0.07);
    fill(pen, palette[tile.face]);
  }
  if (tile.face === "mine") mine(pen, palette.onMine);
  if (tile.face === "shared") {
    diamond(pen, 0.42);
    stroke(pen, palette.sharedMark, 0.055);
  }
  if (tile.face === "isolated") {
    circle(pen, 0.33);
    stroke(pen, palette.isolatedMark, 0.035);
  }
  if (tile.clickedBy !== undefined) {
    if (tile.clickedBy === 0) circle(pen, 0.24);
    else diamond(pen, 0.31);
    fill(pen, palette.seats[tile.clickedBy]);
  }
  if (tile.wins) {
    square(pen, 0.42);
    stroke(pen, palette.wins, 0.12);
  }
}

/** Draws a tile of `size` pixels with its top left corner at `x`, `y`. */
export function paintTile(
  pen: Pen,
  tile: Tile,
  [x, y, size]: [number, number, number],
  palette: Palette,
): void {
  pen.globalAlpha = tile.isDimmed ? 0.22 : 1;
  if (size < SMALLEST_DETAILED) {
    const seat = tile.clickedBy === undefined ? undefined : palette.seats[tile.clickedBy];
    pen.fillStyle = (tile.wins ? palette.wins : (seat ?? background(tile, palette))) ?? "";
    pen.fillRect(x, y, size, size);
    return;
  }
  pen.save();
  pen.translate(x + size / 2, y + size / 2);
  pen.scale(size, size);
  paintShapes(pen, tile, palette);
  pen.restore();
  if (tile.text) {
    pen.fillStyle = palette.ink;
    pen.fillText(tile.text, x + size / 2, y + size * 0.51, size * 0.8);
  }
}

/** Setting a font is slow, so it is done once for all tiles. */
export function setTileFont(pen: Pen, size: number): void {
  pen.font = font(Math.max(8, size * 0.45), 600);
}
