// Boards that are dropped or pasted anywhere on the page.

import { useLayoutEffect, useState } from "preact/hooks";

/** Calls `receive` with the files or the text. Returns whether something is being dragged over. */
export function useIncoming(receive: (contents: (File | string)[]) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null): void => {
      const copied = data?.getData("text/plain") ?? "";
      // A spreadsheet adds a picture of its text, and a file manager adds the names of its files.
      const files = [...(data?.files ?? [])].filter(({ type }) => !copied || type !== "image/png");
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
      const text = isTyping ? "" : copied;
      if (files.length === 0 && text === "") return;
      event.preventDefault();
      receive(files.length > 0 ? files : [text]);
    };
    const listening = new AbortController();
    const { signal } = listening;
    const onDragOver = (event: DragEvent): void => {
      event.preventDefault();
      setDragging(true);
    };
    const onDrop = (event: DragEvent): void => {
      setDragging(false);
      take(event, event.dataTransfer);
    };
    document.addEventListener("dragover", onDragOver, { signal });
    document.addEventListener("dragleave", () => setDragging(false), { signal });
    document.addEventListener("drop", onDrop, { signal });
    document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, [receive]);
  return isDragging;
}
