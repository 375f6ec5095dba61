import { parseArgs } from 'node:util'
import { REMOVALS } from './database.ts'
import { simulate } from './simulate.ts'

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, runs: { type: 'string', default: '50000' } },
})
const [seed, wanted] = [Number(values.seed), Number(values.runs)]
if (!Number.isInteger(seed) || !Number.isInteger(wanted) || wanted < 1) {
  throw new TypeError('--seed and --runs take whole numbers, as in --seed 7 --runs 1000.')
}

const { runs, coverage, failure } = await simulate({ seed, runs: wanted })
if (failure) {
  console.error(`Scenario ${runs} of seed ${seed} breaks:\n${failure.violations.join('\n')}`)
  console.error(`\nShrunk, to pass to play():\n${JSON.stringify(failure.scenario)}`)
  process.exit(1)
}

console.log(`Seed ${seed}: ${runs.toLocaleString('en')} scenarios, no invariant broken.\n`)
console.log('| Situation | Times |\n| --- | ---: |')
for (const [situation, count] of coverage.counts)
  console.log(`| ${situation} | ${count.toLocaleString('en')} |`)

console.log('\n| Without the | Caught in scenario | By |\n| --- | ---: | --- |')
for (const without of REMOVALS) {
  const caught = await simulate({ seed, runs: 5_000, without })
  const invariant = caught.failure?.violations[0]?.replace(/ \(actor.*/, '')
  console.log(`| ${without} | ${caught.runs} | ${invariant ?? 'NOT CAUGHT'} |`)
  if (!invariant) process.exitCode = 1
}
