// Shows one turn at a time. Without this, the page shows them all.
(() => {
  const turns = [...document.querySelectorAll(".turn")];
  if (turns.length < 2) return;
  const [slider, back, play, next] = ["turn", "back", "play", "next"].map((id) => document.getElementById(id));
  const last = turns.length - 1;
  let timer = null;

  function show(number) {
    slider.value = number;
    const now = slider.valueAsNumber;
    turns.forEach((turn, place) => turn.classList.toggle("now", place === now));
    slider.setAttribute("aria-valuetext", turns[now].querySelector("h4").textContent);
    if (now === last) pause();
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
  }

  function step(by) {
    pause();
    show(slider.valueAsNumber + by);
  }

  play.onclick = () => {
    if (timer) return pause();
    if (slider.valueAsNumber === last) show(0);
    timer = setInterval(() => show(slider.valueAsNumber + 1), 1200);
    play.textContent = "Pause";
  };
  back.onclick = () => step(-1);
  next.onclick = () => step(1);
  slider.oninput = () => step(0);

  document.querySelectorAll(".turn details").forEach((log) => (log.open = true));
  document.querySelector(".turns").classList.add("playing");
  document.querySelector(".controls").hidden = false;
  show(1);
})();
