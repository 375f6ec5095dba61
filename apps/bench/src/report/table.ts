/** The middle value of some rounds. */
export function median(values: readonly number[]): number {
  return quantile(values, 0.5)
}

function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b)
  const place = (sorted.length - 1) * share
  const [below = Number.NaN, above = below] = sorted.slice(Math.floor(place))
  const part = place % 1
  return part === 0 ? below : below * (1 - part) + above * part
}

/** Three significant digits. */
export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 2 })
}

/** The median, and half the range of the middle half of the rounds. */
export function withSpread(values: readonly number[], unit = ''): string {
  const spread = (quantile(values, 0.75) - quantile(values, 0.25)) / 2
  return `${figure(median(values))}${unit}${spread > 1e-6 ? ` ± ${figure(spread)}` : ''}`
}

export function markdownTable(title: string, head: readonly string[], rows: readonly string[][]): string {
  const widths = head.map((name, at) => Math.max(3, name.length, ...rows.map((row) => row[at]?.length ?? 0)))
  const lines = [head, widths.map((width) => '-'.repeat(width)), ...rows].map(
    (cells) => `| ${widths.map((width, at) => (cells[at] ?? '').padEnd(width)).join(' | ')} |`,
  )
  return `### ${title}\n\n${lines.join('\n')}\n`
}
