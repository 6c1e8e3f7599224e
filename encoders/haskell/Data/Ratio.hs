{-# LANGUAGE NoImplicitPrelude #-}

-- Exact fractions.
module Data.Ratio (Ratio, Rational, (%), numerator, denominator) where

import Satsy.Real
