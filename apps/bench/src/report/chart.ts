import { ENGANG, UNGUARDED } from '../contestants/entry.ts'
import type { Measure } from './comparison.ts'
import { figure, median } from './table.ts'

const MARGIN = 20
const PANEL_WIDTH = 420
const NAME_WIDTH = 140
const LONGEST_BAR = 200
const LINE = 22

/** It has a background of its own, since a page's theme need not be the one that the browser reports. */
const STYLE = `
  text { font: 13px system-ui, sans-serif; fill: #1f2328 }
  .title { font-weight: 600 }
  .card { fill: #fff; stroke: #d0d7de }
  .peer { fill: #8c959f }
  .own { fill: #0969da }
  @media (prefers-color-scheme: dark) {
    text { fill: #e6edf3 }
    .card { fill: #0d1117; stroke: #30363d }
    .own { fill: #4493f8 }
  }`

/** A title and a bar for each library, a line each. */
function linesOf({ label, values }: Measure): string[] {
  const bars = [...values]
    .filter(([name]) => name !== UNGUARDED)
    .map(([name, rounds]) => ({ name, value: median(rounds) }))
    .sort((a, b) => b.value - a.value)
  const most = Math.max(...bars.map(({ value }) => value))
  return [
    `<text class="title">${label}</text>`,
    ...bars.map(({ name, value }) => {
      const width = Math.ceil((LONGEST_BAR * value) / most)
      return (
        `<text>${name}</text>` +
        `<rect class="${name === ENGANG ? 'own' : 'peer'}" x="${NAME_WIDTH}" y="-12" width="${width}" height="15"/>` +
        `<text x="${NAME_WIDTH + width + 6}">${figure(value)}</text>`
      )
    }),
  ]
}

/** An SVG of rates, two measures to a row, each on a scale of its own. */
export function chartOf(measures: readonly Measure[]): string {
  const shapes: string[] = []
  let top = MARGIN + 12
  for (let at = 0; at < measures.length; at += 2) {
    const panels = measures.slice(at, at + 2).map(linesOf)
    for (const [column, lines] of panels.entries()) {
      const left = MARGIN + column * PANEL_WIDTH
      shapes.push(
        ...lines.map((line, row) => `<g transform="translate(${left} ${top + row * LINE})">${line}</g>`),
      )
    }
    top += (Math.max(...panels.map((lines) => lines.length)) + 1) * LINE
  }
  const width = MARGIN + 2 * PANEL_WIDTH
  const height = top + MARGIN
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>Calls a second of Engang and other idempotency libraries</title>
<style>${STYLE}
</style>
<rect class="card" x="0.5" y="0.5" width="${width - 1}" height="${height - 1}" rx="6"/>
${shapes.join('\n')}
<text x="${MARGIN}" y="${top}">Medians, with 600-byte JSON and 64 calls in flight. Longer is better. Each panel has its own scale.</text>
</svg>
`
}
