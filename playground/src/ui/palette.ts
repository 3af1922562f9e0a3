// The colours of the canvases. Those of the page are in styles/base.css.

import { useTheme } from "./theme";

const LIGHT = {
  paper: "#ffffff",
  ink: "#1b2130",
  faint: "#5d6577",
  line: "#e4e6ec",
  tile: "#dfe5f3",
  blankTile: "#bfe0f7",
  tileEdge: "#aab6d3",
  preview: "#9fb4f5",
  gone: "#f6f7f9",
  mine: "#2a3145",
  onMine: "#ffffff",
  blank: "#a6d2f2",
  border: "#e0effa",
  shared: "#f6cbe6",
  sharedMark: "#9c1f73",
  isolated: "#fcefc7",
  isolatedMark: "#946500",
  wins: "#0a7a3d",
  seats: ["#3152d4", "#b94a06"],
  seatTints: ["#e6ecff", "#ffe9d8"],
  point: "#3152d4",
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  paper: "#191d28",
  ink: "#edf0f7",
  faint: "#9ba4b8",
  line: "#2a3040",
  tile: "#3b4561",
  blankTile: "#27577f",
  tileEdge: "#252c40",
  preview: "#5568a3",
  gone: "#1e2230",
  mine: "#0c0e14",
  onMine: "#c9d0e0",
  blank: "#245c88",
  border: "#22384e",
  shared: "#5c2349",
  sharedMark: "#ff9fd9",
  isolated: "#3f3620",
  isolatedMark: "#e3b94f",
  wins: "#58e08f",
  seats: ["#93abff", "#ffa463"],
  seatTints: ["#222c52", "#41291b"],
  point: "#93abff",
};

export function usePalette(): Palette {
  return useTheme() === "dark" ? DARK : LIGHT;
}
