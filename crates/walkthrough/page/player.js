// Moving through the steps of a view, one at a time or on a timer.

const STEP_MS = 2000;

/** @param {number} step */
function showAt(step) {
  choose({ steps: { ...choices.steps, [choices.view]: step } }, "replace");
  bringStepIntoSight();
}

/** @param {number} step */
function seek(step) {
  setPlaying(0);
  showAt(step);
}

function startPlaying() {
  setPlaying(setInterval(advance, STEP_MS / Number(speedChoice.value)));
}

/** Takes the next step of playing, which rests at a rule's mistake and at the end. */
function advance() {
  showAt(currentStep() + 1);
  if (frame.verdict) setPlaying(0);
}

function togglePlaying() {
  if (playing) return setPlaying(0);
  startPlaying();
  if (currentStep() === worked.view.last) showAt(0);
  else advance();
}
