import type { ThemeConfig } from 'antd';

/** The values of theme.css, as antd's tokens. Its default greys are too pale for WCAG AA. */
export const antdTheme: ThemeConfig = {
  token: {
    colorPrimary: '#2e5c3a',
    colorPrimaryHover: '#3b7049',
    colorPrimaryBg: '#e8f1ea',
    colorPrimaryBgHover: '#d9e8dc',
    colorPrimaryBorder: '#5f8f6b',
    colorLink: '#2e5c3a',
    colorError: '#b3261e',
    colorErrorBg: '#fdeceb',
    colorSuccess: '#1d6b39',
    colorSuccessBg: '#e3f4e8',
    colorSuccessBorder: '#b5d9c0',
    colorWarning: '#9a4a00',
    colorWarningBg: '#fff1df',
    colorWarningBorder: '#ecc99b',
    colorInfo: '#1c5a8c',
    colorInfoBg: '#e6f1fa',
    colorInfoBorder: '#b7d3e8',
    colorText: '#1d2520',
    colorTextSecondary: '#59645d',
    colorTextTertiary: '#59645d',
    colorTextDescription: '#59645d',
    colorTextPlaceholder: '#68726b',
    colorBorder: '#858f88',
    colorBorderSecondary: '#e0e4df',
    borderRadius: 10,
    controlHeight: 42,
    fontSize: 15,
    fontFamily: 'var(--font)',
  },
  components: {
    Button: { primaryShadow: 'none', defaultShadow: 'none', dangerShadow: 'none', fontWeight: 600 },
    // At our control height, antd's calendar would be wider than a phone.
    DatePicker: { cellWidth: 35, cellHeight: 28, textHeight: 44 },
    Form: { itemMarginBottom: 0, labelFontSize: 14, verticalLabelPadding: '0 0 6px' },
    // iOS zooms in on a field whose text is any smaller.
    Input: { inputFontSize: 16 },
    Pagination: { itemSize: 36 },
    Table: {
      headerBg: '#e8f1ea',
      headerColor: '#59645d',
      headerBorderRadius: 0,
      cellFontSizeMD: 14,
      cellPaddingInlineMD: 12,
    },
  },
};
