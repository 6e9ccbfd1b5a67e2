// Folds the side menu where it would push the page off a narrow screen, and otherwise shows the page's place in it.
const menu = /** @type {HTMLDetailsElement | null} */ (document.querySelector(".menu"));
const narrow = matchMedia("(max-width: 860px)");

function arrange() {
  if (!menu) return;
  menu.open = !narrow.matches;
  const current = /** @type {HTMLElement | null} */ (menu.querySelector("[aria-current]"));
  if (current) menu.scrollTop = current.offsetTop - menu.clientHeight / 3;
}

narrow.addEventListener("change", arrange);
arrange();
