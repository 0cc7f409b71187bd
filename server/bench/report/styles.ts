export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #faf9f7; --card: #fff; --ink: #1c1b19; --muted: #5c5850; --line: #e2ded6; --wash: #f1eee8;
  --accent: #0b6b5d; --buyer: #0067a5; --seller: #a04f00; --warn: #fbefd5; --heat: 11 107 93;
  --plum: #7544b0; --rose: #b3284f;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #161513; --card: #1f1e1b; --ink: #f1eee8; --muted: #bdb8ad; --line: #38352f; --wash: #2a2824;
    --accent: #5fd0bc; --buyer: #56b4e9; --seller: #e69f00; --warn: #3d3010; --heat: 30 160 138;
    --plum: #c4a0f5; --rose: #f58ea9;
  }
}
* { box-sizing: border-box; }
html { scroll-padding-top: 4rem; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; }
header, main, nav ul { max-width: 68rem; margin: 0 auto; padding: 0 clamp(1rem, 4vw, 2rem); }
header { padding-top: 2.5rem; padding-bottom: 1.5rem; }
main { padding-bottom: 4rem; }
h1 { margin: .3rem 0; font-size: clamp(1.6rem, 4.5vw, 2.4rem); line-height: 1.15; letter-spacing: -.02em; overflow-wrap: anywhere; }
h2 { margin: 3rem 0 .5rem; font-size: 1.45rem; letter-spacing: -.01em; }
h3, figcaption { margin: 1.75rem 0 .5rem; font-size: 1rem; font-weight: 650; }
p, section > ul { max-width: 48rem; margin: .5rem 0; }
a { color: var(--accent); }
code { padding: .1em .3em; border-radius: 4px; background: var(--wash); font: .82em ui-monospace, monospace; white-space: nowrap; }
.digest { white-space: normal; overflow-wrap: anywhere; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.brand { display: flex; gap: .5rem; align-items: center; margin: 0; color: var(--muted); font-weight: 600; font-size: .9rem; }
.brand svg { width: 26px; height: 14px; fill: currentColor; }
.note, .absent, .facts, .none { color: var(--muted); }
.note { font-size: .875rem; }
.absent { padding-left: .75rem; border-left: 3px solid var(--line); }
.warning { max-width: none; padding: .6rem .9rem; border-radius: 8px; background: var(--warn); }
.buyer { color: var(--buyer); } .seller { color: var(--seller); }
.tag { padding: 0 .45em; border: 1px solid var(--line); border-radius: 1em; background: var(--wash); color: var(--muted); font-size: .72rem; font-weight: 500; white-space: nowrap; }
.sub, .interval { display: block; color: var(--muted); font-size: .75rem; font-weight: 400; }
.side { display: flex; gap: .3rem; align-items: baseline; }
.side > :first-child { flex: 0 0 2.5rem; font-size: .75rem; font-weight: 600; }

.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)); gap: .6rem; margin: 1.25rem 0 .5rem; }
.tiles div, .scroll, .plot, #matches { border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.tiles div { padding: .7rem .9rem; }
.tiles dt { color: var(--muted); font-size: .85rem; }
.tiles dd { margin: 0; }
.tiles .mean { font-size: 1.75rem; font-weight: 650; line-height: 1.2; }
.tiles div:first-child .mean { color: var(--accent); }
nav { position: sticky; top: 0; z-index: 3; border-block: 1px solid var(--line); background: var(--page); }
nav ul { display: flex; gap: 1.1rem; overflow-x: auto; list-style: none; }
nav a { display: block; padding: .75rem 0; color: var(--muted); font-size: .85rem; text-decoration: none; white-space: nowrap; }
nav a:hover { color: var(--accent); }

/* A shadow at the right edge says that there is more, and the cover that scrolls with the table hides it at the end. */
.scroll {
  overflow-x: auto;
  background: linear-gradient(var(--card), var(--card)) right / 16px 100% no-repeat local,
    linear-gradient(to left, rgb(128 128 128 / .5), transparent) right / 14px 100% no-repeat scroll var(--card);
}
table { width: 100%; border-collapse: separate; border-spacing: 0; font-size: .9rem; line-height: 1.35; }
th, td { padding: .45rem .7rem; text-align: right; }
td { white-space: nowrap; }
tbody th, tbody td { border-top: 1px solid var(--line); }
thead th { color: var(--muted); font-size: .8rem; font-weight: 600; vertical-align: bottom; }
thead .sub { white-space: nowrap; }
tr > :first-child { position: sticky; left: 0; z-index: 1; min-width: 9.5rem; background: var(--card); text-align: left; }
tbody th { font-weight: 500; }
tr.group > th { padding-block: .3rem; background: var(--wash); color: var(--muted); font-size: .78rem; font-weight: 600; }
tr.group span { position: sticky; left: .7rem; display: inline-block; max-width: 80vw; }
.clear .mean { font-weight: 750; }
.unclear .mean { color: var(--muted); }
.grid th code { display: table; margin: auto; }
.grid td { padding: 2px; } .grid td, .grid thead th + th { text-align: center; }
.heat { display: block; padding: .4rem .5rem; border-radius: 6px; background: rgb(var(--heat) / calc(.03 + .075 * var(--shade, 0))); }
.heat .interval { color: inherit; }
.h1 { --shade: 1; } .h2 { --shade: 2; } .h3 { --shade: 3; } .h4 { --shade: 4; }

.plot { margin: 1.25rem 0; padding: .9rem 1rem .5rem; font-size: .9rem; line-height: 1.3; }
.plot figcaption { display: flex; flex-wrap: wrap; gap: .25rem 1rem; justify-content: space-between; margin-top: 0; }
.plot .scroll { border: 0; border-radius: 0; }
.legend { display: flex; flex-wrap: wrap; gap: 0 .9rem; align-items: center; color: var(--muted); font-size: .8rem; font-weight: 400; }
.legend svg { width: 18px; height: 14px; vertical-align: -2px; }
.plot-row { display: grid; grid-template-columns: minmax(0, 18rem) 1fr 3rem; column-gap: 1rem; align-items: center; min-height: 2.1rem; }
.plot-row > :first-child { padding: .25rem 0; }
.plot-row .mean { font-weight: 650; text-align: right; }
.track { position: relative; align-self: stretch; min-height: 1.5rem; }
.track svg { position: absolute; width: 100%; height: 100%; overflow: visible; }
.axis { min-height: 0; }
.plot text { fill: var(--muted); font-size: 12px; text-anchor: middle; }
.run { color: var(--accent); } .baseline, .published { color: var(--muted); }
.hue0 { color: var(--accent); } .hue1 { color: var(--plum); } .hue2 { color: var(--seller); }
.hue3 { color: var(--buyer); } .hue4 { color: var(--rose); }
.plot circle, .plot rect { fill: currentColor; }
.plot .published circle { fill: var(--card); stroke: currentColor; stroke-width: 2; }
.whisker { stroke: currentColor; stroke-width: 2; stroke-linecap: round; }
.rule { stroke: var(--line); } .zero { stroke: var(--muted); }
.ranks { display: grid; grid-template-columns: minmax(11rem, 28%) 1fr; min-width: 36rem; }
.rank-labels { display: grid; grid-auto-rows: 1fr; }
 .ranks g text { fill: var(--card); font-weight: 700; }
.rank-heads { display: flex; align-items: end; color: var(--muted); font-size: .78rem; text-align: center; }
.rank-heads span { flex: 1 1 0; min-width: 0; padding: 0 .4rem; }
.rank-labels > div { display: grid; min-height: 2.75rem; align-content: center; padding: .2rem 0; }

#filters { display: flex; flex-wrap: wrap; gap: .6rem; margin-top: .75rem; }
label { display: grid; flex: 1 1 8rem; min-width: 0; color: var(--muted); font-size: .8rem; } .wide { flex: 3 1 15rem; }
input, select, button { width: 100%; height: 2.75rem; padding: 0 .6rem; border: 1px solid var(--muted); border-radius: 8px; background: var(--card); color: var(--ink); font: 1rem system-ui, sans-serif; }
::placeholder { color: var(--muted); }
button { width: auto; margin-top: .75rem; padding: 0 1.2rem; cursor: pointer; }
#matches:empty { display: none; }
details + details { border-top: 1px solid var(--line); }
summary { display: flex; gap: .75rem; align-items: center; padding: .5rem .9rem; font-size: .9rem; cursor: pointer; }
summary::before { content: '›'; color: var(--muted); font-size: 1.2rem; } [open] > summary::before { rotate: 90deg; }
.what { flex: 1; min-width: 0; font-weight: 500; overflow-wrap: anywhere; }
.score { min-width: 3.8rem; font-weight: 650; text-align: right; }
summary .tag:not(.ended-deal) { background: var(--warn); color: var(--ink); }
.transcript { padding: 0 .9rem 1rem; font-size: .92rem; }
.transcript ol { display: grid; gap: .4rem; margin: .5rem 0 0; padding: 0; list-style: none; }
.said { width: fit-content; max-width: min(40rem, 90%); padding: .45rem .7rem; border-radius: 8px; background: var(--wash); }
.by-buyer { border-left: 3px solid var(--buyer); } .by-seller { justify-self: end; border-right: 3px solid var(--seller); }
.said p { margin: .15rem 0 0; overflow: hidden; overflow-wrap: anywhere; white-space: pre-wrap; unicode-bidi: plaintext; }
.who, .aside { color: var(--muted); font-size: .78rem; } .who strong { color: var(--ink); }
.stepped-in { padding: 0 .3rem; border-radius: 4px; background: var(--warn); color: var(--ink); }
.prices { width: 100%; height: 180px; } .prices line { stroke: currentColor; stroke-width: 1.5; } .prices circle { fill: currentColor; }
.prices .limit { stroke-dasharray: 5 5; stroke-width: 1; } .prices text { fill: var(--muted); font-size: 12px; }

@media screen and (min-width: 60rem) { tr > :first-child { min-width: 12rem; } }
@media screen and (max-width: 40rem) {
  .ranks { grid-template-columns: 42% 1fr; min-width: 0; font-size: .8rem; }
  .rank-heads span { display: grid; align-content: center; padding: .3rem 0; writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
  
  .plot-row { grid-template-columns: 1fr 2.8rem; padding-left: .25rem; }
  .plot-row > :first-child { grid-column: 1 / -1; padding-bottom: 0; margin-left: -.25rem; }
}
@media print {
  @page { margin: 14mm; }
  :root { color-scheme: light; font-size: 11px; } body { background: #fff; font-size: 1rem; print-color-adjust: exact; }
  header, main { max-width: none; padding: 0; }
  nav, #filters, #more, #count, details:not([open]), #transcripts:not(:has([open])) { display: none; }
  h2, h3, h2 + p { break-after: avoid; } tr, .plot, .said, .tiles { break-inside: avoid; }
  .scroll { overflow: visible; } tr > :first-child { position: static; } th, td { padding: .35rem .4rem; }
  .interval { font-size: .7rem; } thead .sub { white-space: normal; }
}
`;
