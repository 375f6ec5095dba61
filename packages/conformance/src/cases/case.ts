import type { Stage } from '../app/stage.ts'

/** One sentence of the contract, and the check that it holds. */
export interface Case {
  readonly name: string
  run(stage: Stage): Promise<void>
}

/** The cases of one topic, by sentence. */
export type Topic = Readonly<Record<string, Case['run']>>

/** Makes a topic from a table: one case for each row. */
export function each<Row>(rows: Iterable<Row>, topic: (row: Row) => Topic): Topic {
  return Object.assign({}, ...Array.from(rows, topic))
}

/** Runs a topic with a body parser in front of Engang, and without. */
export function parsedOrNot(topic: (parsed: boolean) => Topic): Topic {
  return each([true, false], (parsed) =>
    each(Object.entries(topic(parsed)), ([name, run]) => ({
      [`${name} (${parsed ? 'parsed' : 'raw'})`]: run,
    })),
  )
}
