import type { ReactNode } from 'react';
import { classes } from './classes.ts';

interface Column<Row> {
  heading: string;
  cell: (row: Row, index: number) => ReactNode;
  /** As narrow as its content, and set to the right. */
  isNarrow?: boolean;
  isHiddenOnPhone?: boolean;
}

interface TableProps<Row> {
  rows: Row[];
  columns: Column<Row>[];
  isMarked?: (row: Row) => boolean;
  /** For rows that come and go, so that a button stays with its row. */
  keyOf?: (row: Row) => string;
}

/**
 * Rows under headings. Each column says how to draw its cell.
 *
 * @example
 * <Table rows={heroes} columns={[{ heading: 'Name', cell: (hero) => hero.name }]} />
 */
export function Table<Row>({ rows, columns, isMarked, keyOf }: TableProps<Row>): ReactNode {
  const classOf = ({ isNarrow, isHiddenOnPhone }: Column<Row>): string =>
    classes(isNarrow && 'narrow', isHiddenOnPhone && 'wide-only');
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column.heading} scope="col" className={classOf(column)}>
              {column.heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={keyOf?.(row) ?? index} className={classes(isMarked?.(row) && 'marked')}>
            {columns.map((column) => (
              <td key={column.heading} className={classOf(column)}>
                {column.cell(row, index)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
