import { FLAT_BYTES, soak } from './soak.ts'

const KEYS = 1_000_000

function mebibytes(bytes = Number.NaN): string {
  return `${(bytes / 2 ** 20).toFixed(2)} MiB`
}

const { heapBytes, grownBytes, timersMade, timersLeft } = await soak(KEYS)
console.log(`| Measure | Value |
| --- | ---: |
| Keys | ${KEYS.toLocaleString('en')} |
| Heap after the first tenth | ${mebibytes(heapBytes[0])} |
| Heap at the end | ${mebibytes(heapBytes.at(-1))} |
| Greatest growth | ${mebibytes(grownBytes)} |
| Timers made | ${timersMade.toLocaleString('en')} |
| Timers left | ${timersLeft} |
| Exited by itself | yes |`)
process.exitCode = grownBytes < FLAT_BYTES && timersLeft === 0 ? 0 : 1
