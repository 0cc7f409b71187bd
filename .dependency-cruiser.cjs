const NOT_SOURCE = '\\.test\\.tsx?$|/testing/';
// The cruiser takes a generic arrow function for JSX, so the JSX runtime proves nothing.
const REACT = '\\.tsx$|^node_modules/(react/index|react-dom/)';

const forbid = (name, from, to) => ({
  name,
  severity: 'error',
  from: { path: from, pathNot: NOT_SOURCE },
  to,
});

module.exports = {
  forbidden: [
    forbid('shared-stands-alone', '^shared/', { path: '^(server|client)/' }),
    forbid('shared-does-no-io', '^shared/', { dependencyTypes: ['core'] }),
    forbid('client-never-uses-server', '^client/', { path: '^server/' }),
    forbid('server-never-uses-client', '^server/', { path: '^client/' }),
    forbid('limits-never-reach-the-browser', '^client/', { path: '^shared/catalog/', reachable: true }),
    forbid('only-charts-and-the-report-use-react', '^(shared/(?!charts/)|server/(?!bench/report/))', {
      path: REACT,
    }),
    forbid('serving-loads-no-react', '^server/cli/serve\\.ts$', {
      path: REACT,
      reachable: true,
    }),
    forbid('matches-know-no-feature', '^server/matches/', {
      path: '^server/(admin|bench|classes|cli|daily|leaderboard|practice|quick-match|ratings|remote|runs|scenarios|shop|studies|tournaments|watch)/',
    }),
    forbid('agents-see-only-their-view', '^server/agents/(bots|models|guards)/', {
      path: '^(shared/catalog|server/db)/',
    }),
    forbid('source-never-uses-tests', '^(shared|server|client)/', { path: NOT_SOURCE }),
    forbid('no-cycles', '^(shared|server|client)/', { circular: true }),
  ],
  options: {
    doNotFollow: 'node_modules',
    exclude: '^(server|shared/catalog)/generated/',
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
