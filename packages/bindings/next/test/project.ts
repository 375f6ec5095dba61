import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cp, mkdir, mkdtemp, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { build } from 'esbuild'

const packages = join(import.meta.dirname, '../../..')
const ownModules = join(import.meta.dirname, '../node_modules')

export const versions = [
  ['Next.js 15', 'next15'],
  ['Next.js 16', 'next'],
]

const ENGANG = {
  core: ['core', ['.', './store', './http', './node', './fetch']],
  memory: ['stores/memory', ['.']],
  next: ['bindings/next', ['.', './pages']],
  conformance: ['conformance', ['./app']],
}

async function link(target, path) {
  await mkdir(dirname(path), { recursive: true })
  await symlink(await realpath(target), path)
}

/** Puts a package in `node_modules` as JavaScript, since Next.js bundles a dependency otherwise than its own source. */
async function install(modules, name, [folder, entries]) {
  const from = join(packages, folder)
  const to = join(modules, '@engang', name)
  await cp(join(from, 'src'), join(to, 'src'), {
    recursive: true,
    filter: (path) => !path.endsWith('.test.ts'),
  })
  await build({
    entryPoints: entries.map((entry) => join(from, 'src', entry, 'index.ts')),
    outbase: join(from, 'src'),
    outdir: join(to, 'dist'),
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    tsconfigRaw: {},
  })
  const exports = entries.map((entry) => [
    entry,
    { types: `./${join('src', entry, 'index.ts')}`, default: `./${join('dist', entry, 'index.js')}` },
  ])
  const { dependencies = {}, devDependencies } = JSON.parse(
    await readFile(join(from, 'package.json'), 'utf8'),
  )
  const manifest = { name: `@engang/${name}`, type: 'module', exports: Object.fromEntries(exports) }
  await writeFile(join(to, 'package.json'), JSON.stringify(manifest))
  for (const dependency of Object.keys(dependencies))
    for (const module of [dependency, `@types/${dependency}`].filter(
      (m) => m in dependencies || m in devDependencies,
    ))
      await link(join(from, 'node_modules', module), join(to, 'node_modules', module))
}

/** Copies `site` to a project of its own, with one version of Next.js and this checkout's Engang. */
export async function createProject(next) {
  // Turbopack follows no link out of the workspace, so the project cannot be in the system's temporary folder.
  await mkdir(join(import.meta.dirname, 'dist'), { recursive: true })
  const root = await mkdtemp(join(import.meta.dirname, 'dist', `${next}-`))
  const modules = join(root, 'node_modules')
  await cp(join(import.meta.dirname, 'site'), root, { recursive: true })
  await link(join(ownModules, next), join(modules, 'next'))
  await Promise.all(Object.entries(ENGANG).map(([name, layout]) => install(modules, name, layout)))

  const command = join(modules, 'next/dist/bin/next')
  const options = { cwd: root, env: { ...process.env, NODE_ENV: undefined, NEXT_TELEMETRY_DISABLED: '1' } }
  return {
    root,
    remove: () => rm(root, { recursive: true, force: true }),
    build: () =>
      promisify(execFile)(process.execPath, [command, 'build'], options).catch((error) => {
        throw new Error(`next build failed:\n${error.stdout}\n${error.stderr}`)
      }),
    /** Runs `next start` or `next dev` on a free port. */
    async run(mode) {
      const child = spawn(process.execPath, [command, mode, '-H', '127.0.0.1', '-p', '0'], {
        ...options,
        detached: true,
      })
      const exited = once(child, 'exit')
      let log = ''
      const origin = await new Promise((resolve, reject) => {
        for (const output of [child.stdout, child.stderr])
          output.on('data', (text) => {
            log += text
            if (log.includes('Ready in')) resolve(/http:\/\/127\.0\.0\.1:\d+/.exec(log)[0])
          })
        exited.then(() => reject(new Error(`next ${mode} ended:\n${log}`)))
      })
      return {
        origin,
        log: () => log,
        async stop() {
          // `next dev` serves from a process of its own, in the same group.
          process.kill(-child.pid, 'SIGKILL')
          await exited
        },
      }
    },
  }
}
