"use strict";
const form = document.getElementById("filters");
const files = [...document.querySelectorAll(".file")].map(section => ({
  section,
  findings: [...section.querySelectorAll("article")].map(article => ({
    article,
    text: (section.firstElementChild.textContent + article.textContent).toLowerCase(),
  })),
}));
const total = document.querySelectorAll("article").length;

function filter() {
  const chosen = new FormData(form);
  const severities = chosen.getAll("severity");
  const rule = chosen.get("rule");
  const wanted = chosen.get("text").trim().toLowerCase();
  let shown = 0;
  for (const { section, findings } of files) {
    const before = shown;
    for (const { article, text } of findings) {
      const matches = severities.includes(article.dataset.severity)
        && (!rule || article.dataset.rule === rule)
        && text.includes(wanted);
      article.hidden = !matches;
      if (matches) shown++;
    }
    section.hidden = shown === before;
  }
  form.elements.shown.value = `${shown} of ${total}`;
  document.getElementById("nothing-shown").hidden = shown > 0;
}

form.addEventListener("input", filter);
form.addEventListener("submit", event => event.preventDefault());
document.addEventListener("click", event => {
  const page = event.target.matches(".meta a") && document.getElementById(event.target.hash.slice(1));
  if (page) page.open = true;
});
form.hidden = false;
filter();
