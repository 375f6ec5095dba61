packages:
  - packages/*
  - packages/stores/*
  - packages/bindings/*
  - apps/*
  - tools/*

managePackageManagerVersions: false
onlyBuiltDependencies:
  - esbuild
