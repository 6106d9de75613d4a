// Playwright calls this in the page. It lists what is too small, off the screen or covered.
async () => {
  await document.fonts.ready;
  await Promise.all([...document.images].map((image) => image.decode()));
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const faults = [];
  const top = document.querySelector("dialog[open]") ?? document;
  for (const part of top.querySelectorAll("button, input, .seat, .played, .upcard, .pad, .trump")) {
    const name = part.ariaLabel ?? (part.textContent || part.className);
    const isControl = part.matches("button, input");
    if (isControl) part.closest(".scroller, #page") && part.scrollIntoView({ block: "nearest" });
    const box = part.getBoundingClientRect();
    const least = part.closest("#hand") ? 40 : 43.5;
    if (isControl && Math.min(box.width, box.height) < least) faults.push(`${name} is small`);
    // A held card runs off the cloth, so only its upper part counts.
    const height = part.closest("#hand") ? box.height / 2 : box.height;
    const overhang = Math.max(-box.left, -box.top, box.right - innerWidth);
    if (Math.max(overhang, box.top + height - innerHeight) > 1) faults.push(`${name} is cut off`);
    const hit = document.elementFromPoint(box.left + box.width / 2, box.top + height / 2);
    if (!(part.closest("#hand li") ?? part).contains(hit)) faults.push(`${name} is covered`);
  }
  for (const side of top.querySelectorAll(".pad-name span")) {
    const hidden = Math.max(
      side.scrollWidth - side.clientWidth,
      side.scrollHeight - side.clientHeight,
    );
    // Only a name longer than any two usual ones may be shortened.
    if (hidden > 4 && side.textContent.length < 22) faults.push(`${side.textContent} is cut short`);
  }
  for (const part of top.querySelectorAll(".scroller, .row, #page")) part.scrollTo(0, 0);
  await new Promise(requestAnimationFrame);
  return faults;
};
