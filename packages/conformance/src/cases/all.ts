import { bodies } from './bodies.ts'
import type { Case } from './case.ts'
import { doubt } from './doubt.ts'
import { fingerprints } from './fingerprints.ts'
import { keys } from './keys.ts'
import { operators } from './operators.ts'
import { options } from './options.ts'
import { outages } from './outages.ts'
import { records } from './records.ts'
import { recovery } from './recovery.ts'
import { refusals } from './refusals.ts'
import { responses } from './responses.ts'
import { states } from './states.ts'
import { steps } from './steps.ts'
import { webhooks } from './webhooks.ts'

const topics = {
  keys,
  states,
  refusals,
  doubt,
  recovery,
  steps,
  operators,
  outages,
  records,
  fingerprints,
  bodies,
  responses,
  options,
  webhooks,
}

/** The HTTP contract, as data. Give a name to `runCase`. */
export const cases: readonly Case[] = Object.entries(topics).flatMap(([topic, sentences]) =>
  Object.entries(sentences).map(([sentence, run]) => ({ name: `${topic}: ${sentence}`, run })),
)
