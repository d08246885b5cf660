import { PALETTE } from '../pictures/picture.js';

export const STYLE = `
* { box-sizing: border-box; }
body { max-width: 68rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; color: ${PALETTE.ink}; background: ${PALETTE.paper};
  font: 1rem/1.5 system-ui, sans-serif; }
h1 { font-size: 1.6rem; line-height: 1.25; margin: 0 0 0.75rem; }
h2 { font-size: 1.15rem; margin: 2rem 0 0.5rem; }
h1, p, figcaption { overflow-wrap: anywhere; }
p { margin: 0.5rem 0; }
.scroll, pre { overflow-x: auto; }
table { border-collapse: collapse; border-block: 2px solid; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.75rem; text-align: left; vertical-align: top; white-space: nowrap; }
thead th { border-bottom: 1px solid; }
tbody tr:nth-child(even) { background: ${PALETTE.cell}; }
.number { text-align: right; }
.mark { display: inline-block; width: 0; }
.prose { white-space: normal; min-width: 11rem; }
svg { display: block; width: 100%; height: auto; max-height: 85vh; }
.gallery { display: grid; gap: 1.25rem 2rem; margin-top: 1.25rem; align-items: start;
  grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr)); }
.gallery:has(> :only-child), .plot { display: block; max-width: 36rem; }
.wide { grid-column: 1 / -1; max-width: 44rem; }
figure { margin: 0; break-inside: avoid; }
figcaption { margin-top: 0.4rem; font-size: 0.9rem; white-space: pre-line; }
output { display: block; min-height: 4.5em; color: #555a66; }
section { display: grid; gap: 0 2rem; margin-top: 1.5rem; border-top: 1px solid; align-items: start;
  grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); }
section > div { min-width: 0; }
section h2 { margin-top: 1rem; overflow-wrap: anywhere; }
section .gallery { grid-template-columns: repeat(auto-fill, minmax(min(9rem, 100%), 1fr)); }
section .gallery:has(> :only-child) { max-width: 16rem; }
section svg { max-height: 16rem; }
section pre { padding: 0.5rem; background: ${PALETTE.cell}; }
details { margin-top: 2rem; }
summary { cursor: pointer; }
[data-move] { fill: transparent; cursor: pointer; outline: none; }
[data-move]:focus-visible { stroke: ${PALETTE.ink}; stroke-width: 3; }
.hotspot { fill: transparent; cursor: pointer; outline: none; }
.hotspot > g { display: none; pointer-events: none; }
.hotspot:hover > g, svg:not(:has(.hotspot:hover)) .hotspot:focus > g { display: inline; }
.overlay { pointer-events: none; }
.road { fill: none; stroke: #f0a830; stroke-width: 7; stroke-linejoin: round; }
.ending { fill: #f0a830; }
.move { fill: ${PALETTE.red}; }
.reply { fill: ${PALETTE.paper}; stroke: ${PALETTE.red}; stroke-width: 4; }
@media (max-width: 40rem) {
  h1 { font-size: 1.3rem; }
  th, td { padding-inline: 0.35rem; font-size: 0.8rem; }
  table:has(.prose) { width: 100%; }
  table:has(.prose) thead { display: none; }
  table:has(.prose) tr { display: block; padding-block: 0.4rem; }
  table:has(.prose) td { display: grid; grid-template-columns: 5.5rem 1fr; padding-block: 0; text-align: left;
    font-size: 0.9rem; white-space: normal; overflow-wrap: anywhere; }
  table:has(.prose) td::before { content: attr(data-heading); font-weight: bold; }
}
@media print { output, details { display: none; } }
`;
