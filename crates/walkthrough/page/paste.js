// Pasting a grid, into its dialog or anywhere on the page.

const pasteDialog = byId("paste-dialog", HTMLDialogElement);
const pasteText = byId("paste-text", HTMLTextAreaElement);

/** The text that the dialog last refused, if it has. @type {string | null} */
let refused = null;

/** @param {string} text @param {Content} [message] */
function openPaste(text, message = "") {
  setPlaying(0);
  [pasteText.value, refused] = [text, null];
  fill(part("paste-fault"), message);
  if (!pasteDialog.open) pasteDialog.showModal();
  pasteText.focus();
  pasteText.select();
}

/** Takes the grid in a text, or shows the text with the cursor on its fault. @param {string} pasted */
function paste(pasted) {
  // A text area holds its lines so, and the fault's place is a place in that.
  const text = pasted.replace(/\r\n?/g, "\n");
  try {
    const grid = readGrid(text);
    pasteDialog.close();
    editing = false;
    replaceGrid(grid);
    notify(`Read ${counted(grid.rows, "row")} and ${counted(grid.cols, "column")}.`, "done");
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    openPaste(text, refusal(text, error));
    pasteText.setSelectionRange(error.at, error.at + 1);
    refused = text;
  }
}

/** A fault with its place and its line, which the text area may have scrolled out of sight. @param {string} text @param {Unreadable} error */
function refusal(text, { at, message }) {
  const lines = text.slice(0, at).split("\n");
  const before = lines[lines.length - 1];
  const [, fault = "", after = ""] = /^( *[^\s,;[\]{}()]{1,14}|.?)(.{0,14})/.exec(text.slice(at)) ?? [];
  const excerpt = element("code", "", before.slice(-14), element("mark", "", fault || " "), after);
  return [`Line ${lines.length}, character ${before.length + 1}: ${message}. The grid is as it was.`, excerpt];
}

document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  const isOneWord = !/[\s,;[{(]/.test(text.trim());
  if (pasteDialog.open) {
    // A second try takes the place of the text that failed, but one number mends it.
    if (pasteText.value === refused && !isOneWord) pasteText.select();
    return;
  }
  if (isOneWord && inputOf(event)) return;
  event.preventDefault();
  // It may have been meant for some of the cells.
  if (editing || isOneWord) openPaste(text, "This would replace the whole grid. To change one cell, edit it, and paste one number there.");
  else paste(text);
});
pasteText.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) paste(pasteText.value);
});

/** @type {Record<string, () => void>} By the id of their button. */
const PASTES = {
  paste: () => openPaste(`[[${toRows(choices.grid).join("],\n [")}]]`),
  "paste-use": () => paste(pasteText.value),
  "paste-cancel": () => pasteDialog.close(),
};
