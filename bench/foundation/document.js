// The times of document.m, for JSON.parse and JSON.stringify. They work on a string, so decoding and
// encoding UTF-8 are not counted here, as they are there.
const text = require("fs").readFileSync(process.argv[2], "utf8");

function bestMs(work) {
  let best = Infinity;
  for (let sample = 0; sample < 15; sample++) {
    const start = performance.now();
    work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

const parsed = JSON.parse(text);
console.log(`read\t${bestMs(() => JSON.parse(text))}`);
console.log(`write\t${bestMs(() => JSON.stringify(parsed))}`);
