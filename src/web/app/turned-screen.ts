// WebKit can skip its media queries when a resized page is laid out in the course of styling it (as in its bug 310086),
// so a tablet that is turned keeps the other way's columns. One more layout makes it look at them.
let width = innerWidth;

addEventListener("resize", () => {
  if (innerWidth === width) return;
  width = innerWidth;
  const { body } = document;
  for (const padding of ["1px", ""]) {
    body.getBoundingClientRect();
    body.style.paddingBottom = padding;
  }
});
