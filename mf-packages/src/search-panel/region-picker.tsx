import {
  ALL_REGIONS,
  DEFAULT_REGION,
  REGIONS,
  findRegion,
  formatPlace,
  parseDestination,
} from '@workation/shared/rules/regions';
import { MAX_DESTINATION_LENGTH } from '@workation/shared/rules/search';
import { AntdScope } from '@workation/shared/ui/antd-scope';
import { Button } from '@workation/shared/ui/button';
import { Field, inputClass } from '@workation/shared/ui/field';
import { Icon } from '@workation/shared/ui/icon';
import Drawer from 'antd/es/drawer';
import Modal from 'antd/es/modal';
import type { ReactNode } from 'react';
import { useMediaQuery } from '../media/use-media-query';
import styles from './region-picker.module.css';

const DRAWER_SCREENS = '(max-width: 600px)';
const REGION_NAMES = [ALL_REGIONS, ...REGIONS.map(({ name }) => name)];

interface RegionPickerProps {
  isOpen: boolean;
  value: string;
  onChange(destination: string): void;
  onReset(): void;
  onSearch(destination: string): void;
  onClose(): void;
  onClosed(): void;
}

export default function RegionPicker(props: RegionPickerProps): ReactNode {
  const { isOpen, value, onChange, onReset, onSearch, onClose, onClosed } = props;
  const isDrawer = useMediaQuery(DRAWER_SCREENS);
  const destination = value.trim() || DEFAULT_REGION;
  const place = parseDestination(destination);
  const region = place.region ?? ALL_REGIONS;
  const cities = findRegion(region)?.cities ?? [];

  const choice = (label: string, picks: string, isChosen: boolean): ReactNode => (
    <button key={picks} type="button" aria-pressed={isChosen} onClick={() => onChange(picks)}>
      {label}
    </button>
  );

  const frame = {
    open: isOpen,
    title: '필터',
    afterOpenChange: (isNowOpen: boolean) => isNowOpen || onClosed(),
    focusable: { focusTriggerAfterClose: false },
    footer: (
      <div className={styles.actions}>
        <Button variant="secondary" size="large" onClick={onReset}>
          <Icon name="refresh" size={18} />
          초기화
        </Button>
        <Button size="large" onClick={() => onSearch(destination)}>
          검색
        </Button>
      </div>
    ),
    children: (
      <div className={styles.body}>
        <Field label="직접 입력">
          {(control) => (
            <input
              {...control}
              className={inputClass}
              placeholder="예: 제주 모니터, 한옥, 반려동물"
              autoComplete="off"
              enterKeyHint="search"
              maxLength={MAX_DESTINATION_LENGTH}
              value={value}
              onChange={({ target }) => onChange(target.value)}
              onKeyDown={(event) => {
                if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
                event.preventDefault();
                onSearch(destination);
              }}
            />
          )}
        </Field>
        <fieldset className={styles.regions}>
          <legend>지역</legend>
          {REGION_NAMES.map((name) => choice(name, name, name === region))}
        </fieldset>
        <fieldset className={styles.cities}>
          <legend>도시</legend>
          {cities.length === 0 ? (
            <p>{region}의 모든 패키지에서 찾습니다.</p>
          ) : (
            [null, ...cities].map((city) =>
              choice(city ?? '전체', formatPlace(region, city), city === place.city),
            )
          )}
        </fieldset>
      </div>
    ),
  };

  return (
    <AntdScope>
      {isDrawer ? (
        <Drawer
          {...frame}
          placement="bottom"
          size="auto"
          closable={{ placement: 'end', 'aria-label': '닫기' }}
          rootClassName={styles.drawer}
          onClose={onClose}
        />
      ) : (
        <Modal
          {...frame}
          centered
          width={560}
          closable={{ 'aria-label': '닫기' }}
          onCancel={onClose}
        />
      )}
    </AntdScope>
  );
}
