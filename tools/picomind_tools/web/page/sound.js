// The buzzer. There is no audio until it is turned on.

/** @type {AudioContext | undefined} */
let audio;
let lastEnd = { device: 0, audio: 0 };

/** @param {boolean} on */
export function setSound(on) {
  audio?.close();
  audio = on ? new AudioContext() : undefined;
  lastEnd = { device: 0, audio: 0 };
}

/** A phone stops the audio for a call, and lets it go on only at the player's next input. */
export function resumeSound() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

/** Notes arrive once they have ended, so the gaps within a tune are put back. @param {Note} note */
export function play({ at_ms, hz, ms }) {
  if (!audio) return;
  const gap = (at_ms - lastEnd.device) / 1000;
  const start = Math.max(audio.currentTime, gap >= 0 && gap < 0.3 ? lastEnd.audio + gap : 0);
  const end = start + ms / 1000;
  lastEnd = { device: at_ms + ms, audio: end };
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: hz });
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.gain.setTargetAtTime(0, end, 0.004);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(end + 0.03);
}
