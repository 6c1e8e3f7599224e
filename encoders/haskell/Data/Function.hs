{-# LANGUAGE NoImplicitPrelude #-}

-- Combinators on functions.
module Data.Function (id, const, (.), flip, ($), (&), on, fix) where

infixr 9 .
infixl 1 &
infixl 0 `on`
infixr 0 $

id :: a -> a
id x = x

const :: a -> b -> a
const x _ = x

(.) :: (b -> c) -> (a -> b) -> a -> c
(.) f g x = f (g x)

flip :: (a -> b -> c) -> b -> a -> c
flip f x y = f y x

($) :: (a -> b) -> a -> b
f $ x = f x

(&) :: a -> (a -> b) -> b
x & f = f x

on :: (b -> b -> c) -> (a -> b) -> a -> a -> c
on combine view x y = combine (view x) (view y)

fix :: (a -> a) -> a
fix f = let result = f result in result
