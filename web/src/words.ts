export function grouped(count: number): string {
  return count.toLocaleString("en");
}

export function plural(count: number, thing: string): string {
  return `${grouped(count)} ${thing}${count === 1 ? "" : "s"}`;
}

/** A cost to two decimals. */
export function short(cost: string): string {
  return cost.includes(".") ? Number(cost).toFixed(2) : cost;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The libraries word their messages to follow `error:`. */
export function sentence(message: string): string {
  return capitalised(message) + (/[.!?]$/.test(message) ? "" : ".");
}

/** What a choice is called on the page, where the command's word alone would be a riddle. */
const LABELS: Record<string, string> = {
  "rules slide": "Slide",
  "rules roll": "Roll past S and F",
  "diagonals clear": "Both sides clear",
  "diagonals corner": "One side clear",
  "diagonals any": "Always",
  "coords xy1": "(column,row) from 1",
  "coords xy0": "(column,row) from 0",
  "coords rc0": "(row,column) from 0",
  "coords rc1": "(row,column) from 1",
  "algorithm bfs": "BFS",
  "algorithm dfs": "DFS",
  "algorithm astar": "A*",
};

export function label(choice: string, word: string): string {
  return LABELS[`${choice} ${word}`] ?? (choice === "key" ? word : capitalised(word));
}
