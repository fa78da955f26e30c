const {story, tables} = data;
const anchor = name => 'entry-' + encodeURIComponent(name);

function facts(list) {
  return make('dl', {}, list.map(fact => [make('dt', {}, fact.label), make('dd', {}, visible(fact.text))]));
}

function samples([header, ...rows]) {
  return table('values', header, rows.map(row => make('tr', {}, row.map((cell, index) =>
    make('td', {className: header[index].endsWith(' after') && cell !== row[index - 1] ? 'marked' : ''}, cell)))));
}

function entry({verdict, subject, place, facts: list, grid}) {
  const position = place ? place.file + ':' + place.line : '';
  return make('article', {id: anchor(subject || position)},
    make('h3', {}, chip(verdict), ' ', subject, ' ', make('span', {className: 'name faint'}, position)),
    facts(list),
    grid.length > 0 && samples(grid),
    place && make('details', {}, make('summary', {}, 'Statement'), make('pre', {}, visible(place.sql))));
}

function tableRow(item) {
  const explained = item.verdict === 'changed' && !('accepted' in item);
  const remarks = [
    item.cause,
    item.upstream.length > 0 && 'from ' + item.upstream.join(', '),
    item.empty && 'empty on both sides',
    'accepted' in item && 'accepted: ' + item.accepted,
  ];
  return make('tr', {},
    make('th', {scope: 'row', className: 'name'}, explained ? make('a', {href: '#' + anchor(item.name)}, item.name) : item.name),
    make('td', {}, chip(item.verdict)),
    make('td', {className: 'name'}, item.columns.join(', ')),
    make('td', {}, remarks.filter(Boolean).join('; ')),
    make('td', {className: 'name faint'}, item.file && item.file + ':' + item.line));
}

const list = make('div', {});
const form = filters(showTables, field('Verdict', choice('verdict', [...new Set(tables.map(item => item.verdict))].sort())));

function showTables() {
  const {search, verdict} = form.elements;
  list.replaceChildren(table('', ['Table', 'Verdict', 'Columns', 'Why', 'Written at'], tables
    .filter(item => (!verdict.value || item.verdict === verdict.value) && matches(item.name.toLowerCase(), search.value))
    .map(tableRow)));
}

document.title = 'hqlcheck diff: ' + story.headline;
main.append(make('div', {},
  make('h1', {}, story.headline),
  make('p', {className: 'faint'}, 'hqlcheck diff, ' + story.title),
  story.settings.length > 0 && [make('h2', {}, 'Settings that restore the old answers'), make('pre', {}, story.settings.join('\n'))],
  story.entries.length > 0 && [make('h2', {}, 'Failures and root causes'), story.entries.map(entry)],
  story.lists.length > 0 && [make('h2', {}, 'Also'), facts(story.lists)],
  make('h2', {}, 'Tables'), form, list));
showTables();
