// npm builds a package from git by running `prepare`, twice. pnpm runs it on every install in a checkout,
// where nothing needs the root package. So only npm's first run builds.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'

if (!existsSync('node_modules/.pnpm') && !existsSync('dist'))
  execSync('npm run prepack', { stdio: 'inherit' })
