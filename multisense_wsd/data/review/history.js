// Undoing. Each thing that the reviewer does is recorded with a function that takes it back.

const undoable = [];

/** Record an action, and say what it was. */
function did(description, takeBack) {
  undoable.push({ description, takeBack });
  byId("undo").disabled = false;
  say(description);
}

function undo() {
  const action = undoable.pop();
  if (!action) {
    return;
  }
  action.takeBack();
  byId("undo").disabled = undoable.length === 0;
  say(`Undone: ${action.description}`);
}

/** Whether keys that are pressed in an element are text or a choice there, and so no shortcuts. */
function takesTyping(target) {
  return target.matches("select, input:not([type=radio])");
}

byId("undo").addEventListener("click", undo);
addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
  if (isUndo && !takesTyping(event.target)) {
    event.preventDefault();
    undo();
  }
});
