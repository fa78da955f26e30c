const {engines, cases, answers, files} = data;
const PAGE = 200;
const VERDICTS = ['failed', 'known', 'passed'];
const labels = engines.map(engine => engine.invocation.label);
const verdictOf = result => result.verdict === 'fixed' ? 'failed' : result.verdict;
const rank = item => Math.min(...Object.values(item.results).map(result => VERDICTS.indexOf(verdictOf(result))));
const distinct = values => [...new Set(values)].sort();
const tags = distinct(cases.flatMap(item => item.info.tags));
const topics = distinct(cases.map(item => item.topic));
const isExample = tag => tag.startsWith('example-');

for (const item of cases) {
  item.rank = rank(item);
  item.text = [item.info.id, item.info.sql, ...item.info.tags, ...Object.values(item.results).map(result => result.why || '')]
    .join(' ').toLowerCase();
}
cases.sort((one, other) => one.rank - other.rank);

function counts(items, engine, topic) {
  return make('td', {}, VERDICTS.map(verdict => {
    const count = items.filter(item => item.results[engine] && verdictOf(item.results[engine]) === verdict).length;
    return count > 0 && make('button', {
      type: 'button',
      className: 'chip ' + verdict,
      onclick: () => {
        filterBy({topic, verdict, engine: labels[engine]});
        form.elements.search.focus();
      },
    }, count + ' ' + verdict);
  }).reverse());
}

function matrixRow(name, items, topic) {
  return make('tr', {}, make('th', {scope: 'row'}, name), engines.map((engine, index) => counts(items, index, topic)));
}

/** A file's bytes, with each delimiter that cannot be seen, and each byte that is not UTF-8, spelled out. */
function bytes(base64) {
  const pieces = atob(base64).match(/[\x20-\x7e]+|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[^]/g) || [];
  const spelled = code => ({9: '\\t', 10: '\\n', 13: '\\r'})[code] || '\\x' + code.toString(16).padStart(2, '0');
  return make('pre', {}, pieces.map(piece => {
    const codes = Uint8Array.from(piece, character => character.charCodeAt(0));
    const text = new TextDecoder('utf-8', {ignoreBOM: true}).decode(codes);
    return /[\p{C}\ufffd]/u.test(text)
      ? [[...codes].map(code => make('span', {className: 'byte'}, spelled(code))), text === '\n' && '\n']
      : text;
  }));
}

function answer(title, {summary, columns, rows, markedRow, markedColumn}) {
  const marked = (row, column) => row === markedRow && (markedColumn < 0 || column === markedColumn);
  return make('div', {}, make('p', {}, make('b', {}, title + ': '), visible(summary)),
    columns.length > 0 && table('values', columns, rows.map((cells, row) =>
      make('tr', {}, cells.map((cell, column) => make('td', {}, marked(row, column) ? make('mark', {}, cell) : cell))))));
}

/** Engines that pass with the same expectation are shown once. */
function outcomes(item) {
  const groups = new Map();
  for (const [engine, result] of Object.entries(item.results)) {
    const key = result.verdict === 'passed' ? 'passed ' + result.expected : engine;
    groups.set(key, [...(groups.get(key) || []), engine]);
  }
  return [...groups.values()]
    .map(group => ({group, result: item.results[group[0]]}))
    .sort((one, other) => VERDICTS.indexOf(verdictOf(one.result)) - VERDICTS.indexOf(verdictOf(other.result)))
    .map(({group, result}) => [
      make('h3', {}, chip(result.verdict), ' ', group.map(engine => labels[engine]).join(', ')),
      result.known && make('p', {}, 'Baseline: ', visible(result.known)),
      result.why && make('p', {className: 'name'}, visible(result.why)),
      make('div', {className: 'sides'}, answer('Expected', answers[result.expected]), result.actual && answer('Actual', result.actual)),
      make('pre', {className: 'faint'}, engines[group[0]].invocation.command + ' --case ' + item.quotedId),
    ]);
}

function detail(item) {
  const {id, file, line, sql} = item.info;
  const source = files[id.slice(0, id.lastIndexOf(':'))] || {setUp: [], inputs: {}};
  const setUp = source.setUp.filter(step => step.line <= line).map(step => step.sql + ';');
  const inputs = Object.entries(source.inputs);
  return make('div', {},
    make('p', {className: 'faint'}, make('a', {href: '#' + encodeURIComponent(id)}, 'Link'), ' · ', file + ':' + line,
      item.info.tags.map(tag => ' · ' + tag)),
    make('pre', {}, visible(sql)),
    setUp.length + inputs.length > 0 && make('details', {open: item.rank < 2 && setUp.length + inputs.length < 8},
      make('summary', {}, 'Set-up and input'),
      setUp.length > 0 && make('pre', {}, visible(setUp.join('\n'))),
      inputs.map(([name, content]) => [make('p', {className: 'name'}, name), bytes(content)])),
    outcomes(item));
}

function caseRow(item) {
  const row = make('details', {className: 'case'}, make('summary', {},
    make('span', {className: 'verdicts'}, Object.entries(item.results)
      .filter(([, result]) => result.verdict !== 'passed')
      .map(([engine, result]) => chip(result.verdict, result.verdict + (engines.length > 1 ? ' on ' + labels[engine] : ''))),
    item.rank === 2 && chip('passed')),
    make('span', {className: 'name'}, item.info.id)));
  row.ontoggle = () => row.open && row.children.length === 1 && row.append(detail(item));
  return row;
}

const list = make('div', {});
const count = make('p', {className: 'faint', role: 'status'});
const more = make('button', {type: 'button', className: 'more'}, 'Show more');
const form = filters(() => show(chosen()),
  field('Verdict', choice('verdict', VERDICTS)),
  field('Engine', choice('engine', distinct(labels))),
  field('Topic', choice('topic', topics)),
  field('Tag', choice('tag', tags.filter(tag => !isExample(tag)))),
  field('Document example', choice('example', tags.filter(isExample))));

function chosen() {
  const {search, verdict, engine, topic, tag, example} = Object.fromEntries(new FormData(form));
  return cases.filter(item => (!topic || item.topic === topic)
    && [tag, example].every(wanted => !wanted || item.info.tags.includes(wanted))
    && Object.entries(item.results).some(([index, result]) =>
      (!engine || labels[index] === engine) && (!verdict || verdictOf(result) === verdict))
    && matches(item.text, search));
}

/** Rows are made a page at a time, and a case's details when it is opened, which keeps a large run quick. */
function show(items) {
  const addPage = () => {
    const rows = items.slice(list.children.length, list.children.length + PAGE).map(caseRow);
    list.append(...rows);
    more.hidden = list.children.length >= items.length;
    return rows[0];
  };
  list.replaceChildren();
  count.textContent = items.length + ' of ' + cases.length + ' cases';
  more.onclick = () => addPage().firstChild.focus();
  addPage();
}

function filterBy(values) {
  for (const control of form.elements) {
    control.value = values[control.name] || '';
  }
  show(chosen());
}

function followLink() {
  const item = cases.find(candidate => '#' + encodeURIComponent(candidate.info.id) === location.hash
    || '#' + candidate.info.id === location.hash);
  if (item) {
    filterBy({search: item.info.id});
    show([item]);
    list.firstChild.open = true;
    list.firstChild.firstChild.focus();
    form.scrollIntoView();
  }
}

document.title = 'hqlcheck: ' + data.headline;
main.append(make('div', {},
  make('h1', {}, data.headline),
  make('p', {className: 'faint'}, 'hqlcheck, ' + cases.length + ' cases, corpus ' + data.corpus),
  data.problems.map(problem => make('pre', {className: 'failed'}, visible(problem))),
  make('h2', {}, 'Topics'),
  table('', ['Topic', ...engines.map(({invocation, version, heldTo}) => [invocation.label, make('br', {}),
    make('small', {}, [version, 'as Hive ' + heldTo, ...invocation.settings].join(', '))])],
  topics.map(topic => matrixRow(topic, cases.filter(item => item.topic === topic), topic)),
  matrixRow('All', cases, '')),
  make('h2', {}, 'Cases'), form, count, list, more));
show(cases);
followLink();
addEventListener('hashchange', followLink);
