import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  hint?: string | undefined;
}

interface ControlProps {
  id: string;
  'aria-describedby': string | undefined;
}

function Field(props: {
  label: string;
  hint?: string | undefined;
  control: (props: ControlProps) => ReactNode;
}): ReactNode {
  const id = useId();
  const hintId = props.hint && `${id}-hint`;
  return (
    <div className="field">
      <label htmlFor={id}>{props.label}</label>
      {props.control({ id, 'aria-describedby': hintId })}
      {props.hint && <small id={hintId}>{props.hint}</small>}
    </div>
  );
}

interface TextFieldProps extends FieldProps<string> {
  isOptional?: boolean | undefined;
  /** Keeps the form from being sent, and is shown when that is tried. */
  fault?: string | undefined;
}

/**
 * A labelled line of text, which is required unless it `isOptional`.
 *
 * @example
 * <TextField label="Name" value={name} onChange={setName} />
 */
export function TextField(props: TextFieldProps): ReactNode {
  const control = (shared: ControlProps): ReactNode => (
    <input
      {...shared}
      ref={(input) => input?.setCustomValidity(props.fault ?? '')}
      type="text"
      autoComplete="off"
      required={!props.isOptional}
      value={props.value}
      onChange={({ currentTarget }) => props.onChange(currentTarget.value)}
    />
  );
  return <Field label={props.label} hint={props.hint} control={control} />;
}

interface NumberFieldProps extends Omit<FieldProps<number>, 'value'> {
  value: number | undefined;
  range?: { min?: number; max?: number; step?: 'any' } | undefined;
}

/**
 * A labelled number, whole unless `step` is "any". Its value is NaN while it holds no number.
 *
 * @example
 * <NumberField label="Rounds" range={{ min: 1, max: 9 }} value={rounds} onChange={setRounds} />
 */
export function NumberField(props: NumberFieldProps): ReactNode {
  // The text is left alone while it means the value. Rewriting "1." or "1.0" would spoil the next key.
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const textOf = (value = NaN): string => (Number.isFinite(value) ? String(value) : '');
    const text = textOf(props.value);
    if (input.current && textOf(input.current.valueAsNumber) !== text) input.current.value = text;
  });
  const control = (shared: ControlProps): ReactNode => (
    <input
      {...shared}
      {...props.range}
      ref={input}
      type="number"
      required
      onChange={({ currentTarget }) => props.onChange(currentTarget.valueAsNumber)}
    />
  );
  return <Field label={props.label} hint={props.hint} control={control} />;
}

export interface Option<Id extends string = string> {
  id: Id;
  name: string;
}

/**
 * A labelled drop-down list.
 *
 * @example
 * <SelectField label="Map" options={[{ id: 'cave', name: 'Cave' }]} value={map} onChange={setMap} />
 */
export function SelectField<Id extends string>(
  props: FieldProps<Id> & { options: readonly Option<Id>[] },
): ReactNode {
  const control = (shared: ControlProps): ReactNode => (
    <select
      {...shared}
      value={props.value}
      onChange={({ currentTarget }) => props.onChange(currentTarget.value as Id)}
    >
      {props.options.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
  return <Field label={props.label} hint={props.hint} control={control} />;
}

/**
 * A labelled checkbox.
 *
 * @example
 * <CheckField label="Fog of war" value={hasFog} onChange={setHasFog} />
 */
export function CheckField({ label, hint, value, onChange }: FieldProps<boolean>): ReactNode {
  const hintId = useId();
  return (
    <div>
      <label className="check">
        <input
          type="checkbox"
          aria-describedby={hint && hintId}
          checked={value}
          onChange={() => onChange(!value)}
        />
        {label}
      </label>
      {hint && <small id={hintId}>{hint}</small>}
    </div>
  );
}

/**
 * One tile of a `ChoiceField`.
 *
 * @example
 * const tank: Choice = { id: 'tank', name: 'Tank', note: 'Slow', art: <Icon name="shield" /> };
 */
export interface Choice<Id extends string = string> extends Option<Id> {
  art: ReactNode;
  note: string;
}

/**
 * Radio buttons, drawn as tiles.
 *
 * @example
 * <ChoiceField label="Class" choices={[tank, scout]} value={role} onChange={setRole} />
 */
export function ChoiceField<Id extends string>(
  props: Omit<FieldProps<Id>, 'hint'> & { choices: readonly Choice<Id>[] },
): ReactNode {
  const group = useId();
  return (
    <fieldset>
      <legend>{props.label}</legend>
      <div className="choices">
        {props.choices.map(({ id, name, art, note }) => (
          <label key={id} className="choice">
            <input
              type="radio"
              name={group}
              checked={id === props.value}
              onChange={() => props.onChange(id)}
            />
            {art}
            <span>
              <strong>{name}</strong> <small>{note}</small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
