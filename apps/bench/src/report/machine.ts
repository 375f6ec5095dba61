import { existsSync, readFileSync } from 'node:fs'
import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os'
import manifest from '../../package.json'

function versionOf(name: string): string {
  const file = new URL(`../node_modules/${name}/package.json`, import.meta.url)
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).version : 'not installed'
}

/** The machine, how busy it is, and the version of every package that takes part. */
export function describeMachine(): string {
  const names = Object.keys(manifest.devDependencies).filter(
    (name) => !/^@(types\/|engang\/(?!core))/.test(name),
  )
  return [
    `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}, ` +
      `Node ${process.versions.node}. Load average at the start: ${loadavg()[0]?.toFixed(1)}.`,
    `${names.map((name) => `${name} ${versionOf(name)}`).join(', ')}.`,
  ].join('\n\n')
}
