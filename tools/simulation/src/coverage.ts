/** What a simulation must have seen for its invariants to mean something. */
export const SITUATIONS = [
  'calls',
  'runs',
  'replays',
  'reruns',
  'takeovers from a running attempt',
  'late results accepted',
  'results given before they were stored',
  'results given after the key had moved on',
  'look-ups',
  'releases',
  'HTTP refusals that freed a key',
  'HTTP refusals that put earlier doubt back',
  'HTTP refusals stored after a step or downstream key',
  'HTTP failures stored',
  'HTTP failures replayed in doubt',
  'steps skipped on a rerun',
  'transactions committed',
  'commits that were not acknowledged',
  'operations resolved',
  'operations forgotten',
  'operations expired',
  'operations expired in doubt',
  'expired doubts found listed after reuse of the key',
  'rows purged',
  'calls lost',
  'replies lost',
  'calls delayed',
  'calls sent twice',
  'crashes',
  'pauses',
  'partitions',
] as const

export type Situation = (typeof SITUATIONS)[number]

/** Counts situations over many scenarios. */
export class Coverage {
  readonly counts = new Map<Situation, number>(SITUATIONS.map((situation) => [situation, 0]))

  saw(situation: Situation): void {
    this.counts.set(situation, (this.counts.get(situation) ?? 0) + 1)
  }
}
