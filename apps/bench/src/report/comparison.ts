import { ENGANG, UNGUARDED } from '../contestants/entry.ts'
import type { Results } from '../harness/contest.ts'
import { markdownTable, median, withSpread } from './table.ts'

/** A bound on Engang's figure divided by its rival's. It also says whether more or less is better. */
export type Target = ({ readonly atLeast: number } | { readonly atMost: number }) & {
  /** Default: the peer with the best median. */
  readonly rival?: string
}

/** One figure of every contestant, round by round. */
export interface Measure {
  readonly label: string
  readonly values: Results<number>
  readonly target?: Target | undefined
}

/** Picks a figure out of each round. */
export function measure<Figures>(
  label: string,
  results: Results<Figures>,
  pick: (figures: Figures, round: number) => number,
  target?: Target,
): Measure {
  return { label, target, values: new Map([...results].map(([name, rounds]) => [name, rounds.map(pick)])) }
}

function rivalOf({ values }: Measure, target: Target): string {
  const sign = 'atLeast' in target ? -1 : 1
  const peers = [...values].filter(([name]) => name !== ENGANG && name !== UNGUARDED)
  return target.rival ?? `${peers.sort(([, a], [, b]) => sign * (median(a) - median(b)))[0]?.[0]}`
}

/** Ratios are taken within each round, so that a slow spell of the machine cancels out. */
function verdict(measured: Measure): string[] {
  const { values, target } = measured
  if (!target) return []
  const rival = rivalOf(measured, target)
  const ratios = (values.get(ENGANG) ?? []).map((own, round) => own / Number(values.get(rival)?.[round]))
  const [bound, isMet] =
    'atLeast' in target
      ? [`≥ ${target.atLeast}×`, median(ratios) >= target.atLeast]
      : [`≤ ${target.atMost}×`, median(ratios) <= target.atMost]
  return [`${withSpread(ratios, '×')} of ${rival}`, `${bound}: ${isMet ? 'met' : 'missed'}`]
}

/** Prints a row for each measure, with a column for each contestant. */
export function printComparison(title: string, measures: readonly Measure[]): void {
  const names = [...(measures[0]?.values.keys() ?? [])]
  const rows = measures.map((measured) => [
    measured.label,
    ...names.map((name) => withSpread(measured.values.get(name) ?? [])),
    ...verdict(measured),
  ])
  console.log(markdownTable(title, ['', ...names, 'Ratio', 'Target'], rows))
}
