"""Operations of the Independent Chip Model."""
