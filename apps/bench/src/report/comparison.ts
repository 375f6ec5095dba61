import { ENGANG, UNGUARDED } from '../contestants/entry.ts'
import type { Results } from '../harness/contest.ts'
import { markdownTable, median, withSpread } from './table.ts'

/** A bound on Engang's figure divided by its rival's. It also says whether more or less is better. */
type Relative = ({ readonly atLeast: number } | { readonly atMost: number }) & {
  /** Default: the peer with the best median. */
  readonly rival?: string
}

/** A `limit` bounds Engang's own figure. */
export type Target = Relative | { readonly limit: number }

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

function rivalOf({ values }: Measure, target: Relative): string {
  const sign = 'atLeast' in target ? -1 : 1
  const peers = [...values].filter(([name]) => name !== ENGANG && name !== UNGUARDED)
  return target.rival ?? `${peers.sort(([, a], [, b]) => sign * (median(a) - median(b)))[0]?.[0]}`
}

/** Ratios are taken within each round, so that a slow spell of the machine cancels out. */
function verdict(measured: Measure): string[] {
  const { values, target } = measured
  if (!target) return []
  const own = values.get(ENGANG) ?? []
  if ('limit' in target) return ['', outcome(`≤ ${target.limit}`, median(own) <= target.limit)]
  const rival = rivalOf(measured, target)
  const ratios = own.map((value, round) => ratio(value, Number(values.get(rival)?.[round])))
  return [
    `${withSpread(ratios, '×')} of ${rival}`,
    'atLeast' in target
      ? outcome(`≥ ${target.atLeast}×`, median(ratios) >= target.atLeast)
      : outcome(`≤ ${target.atMost}×`, median(ratios) <= target.atMost),
  ]
}

/** Two zeros are level. A rival that seems to add less than nothing, as noise can make it, has not been beaten. */
function ratio(own: number, rival: number): number {
  if (own === rival) return 1
  return rival > 0 ? own / rival : Infinity
}

function outcome(bound: string, isMet: boolean): string {
  return `${bound}: ${isMet ? 'met' : 'missed'}`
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
